package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.internal.appraisal.GameOdds;
import dev.diplomat.agent.internal.appraisal.Stand;
import dev.diplomat.agent.internal.appraisal.TalkingPoints;
import dev.diplomat.agent.internal.memory.Dossier;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.policy.Reply;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Commitments;
import dev.diplomat.agent.internal.terms.DealReading;
import dev.diplomat.agent.internal.terms.PressLimits;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.ImmutableOpenOffer;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The part of a desk that makes offers, answers them, and ends deals. */
final class Bargainer {
  private final Power power;
  private final MemoryWriter memory;
  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Controller controller;
  private final Outbox outbox;
  private final PressLimits press;

  Bargainer(
      Power power,
      MemoryWriter memory,
      Supplier<AgentSituation> situations,
      Policies policies,
      Controller controller,
      Outbox outbox) {
    this.power = power;
    this.memory = memory;
    this.situations = situations;
    this.policies = policies;
    this.controller = controller;
    this.outbox = outbox;
    this.press = outbox.limits();
  }

  private Dossier dossier() {
    return memory.now().dossier(power);
  }

  private Term plainPeace() {
    return Terms.nonAggression(memory.now().self(), power);
  }

  /** Suggests the first form of a deal that can be said and kept. */
  void propose(Agreement deal, Optional<String> reason) {
    if (dossier().wavering() && deal.isPact()) {
      insist(plainPeace(), deal.strength());
      return;
    }
    Commitments commitments = situations.get().commitments();
    PressLimits.forms(deal.terms(), power).stream()
        .filter(term -> outbox.canSay(power, Body.suggest(term)) && commitments.fits(term))
        .filter(term -> press.meant(term, List.of()).equals(term))
        .findFirst()
        .filter(term -> offer(Body.suggest(term), deal.strength()))
        .flatMap(term -> reason)
        .ifPresent(outbox::because);
  }

  void advise(Term orders) {
    offer(new Body.Suggestion(orders, Strength.WEAK), 0);
  }

  private boolean offer(Body body, double strength) {
    Optional<Body> sent = outbox.send(power, body);
    sent.ifPresent(it -> await(it, strength));
    return sent.isPresent();
  }

  private void await(Body sent, double strength) {
    Turn turn = situations.get().turn();
    Clauses.offered(sent)
        .map(
            term ->
                ImmutableOpenOffer.builder()
                    .sender(turn.power())
                    .to(power)
                    .addRecipients(power)
                    .body(sent)
                    .term(term)
                    .strength(strength)
                    .round(turn.round())
                    .build())
        .ifPresent(offer -> memory.changeOffers(it -> it.with(offer)));
  }

  /** Acts on a message if it answers an offer of ours. */
  void takeAnswer(Message message) {
    Optional<OpenOffer> offer = memory.now().offers().answeredBy(message);
    memory.changeOffers(it -> it.afterAnswer(message));
    offer.ifPresent(it -> answered(it, (Body.Answer) message.body()));
  }

  private void answered(OpenOffer offer, Body.Answer answer) {
    if (Clauses.isAcceptance(answer)) {
      enter(offer.term(), offer.strength());
    } else if (Clauses.hasPeace(offer.term()) && answer.counter().isEmpty()) {
      boolean open = answer.strength() == Strength.WEAK && !dossier().argued() && !dossier().mute();
      if (open && press.canBeAnswered()) {
        insist(offer.term(), offer.strength());
      } else if (open) {
        memory.changeDossier(power, it -> it.withWavering(true).withPause(Math.max(1, it.pause())));
      } else if (!memory.now().isAtPeaceWith(power)) {
        memory.rebuffedBy(power);
        // The rest of this season is no part of the pause.
        memory.changeDossier(power, it -> it.withPause(it.pause() + 1));
      }
    }
  }

  /**
   * After a weak yes or a weak no: offers plain peace if more was asked, and otherwise argues and
   * insists.
   */
  private void insist(Term offered, double strength) {
    memory.changeDossier(power, it -> it.withArgued(true).withWavering(false));
    AgentSituation situation = situations.get();
    Term plain = plainPeace();
    if (!situation.commitments().fits(plain)) {
      return;
    }
    if (offered.equals(plain)) {
      TalkingPoints.argument(situation, power)
          .filter(it -> policies.allows(situation, it))
          .ifPresent(it -> outbox.send(power, Body.declare(it.term())));
      offer(new Body.Suggestion(plain, Strength.STRONG), strength);
    } else {
      offer(Body.suggest(plain), strength);
    }
  }

  /** Answers a suggestion, asks about it, or sends it to the front to be weighed. */
  void consider(Message message, Term deal) {
    if (!press.isOpen() || !outbox.hasRoomFor(power)) {
      return;
    }
    AgentSituation situation = situations.get();
    if (deal instanceof Term.Draw draw) {
      boolean included = draw.powers().isEmpty() || draw.powers().contains(situation.power());
      boolean yes = included && policies.draw(situation, DrawPolicy.Step.ACCEPT).isSelected();
      if (outbox.answer(message, yes, Strength.NORMAL)) {
        new GameOdds(situation).reason(situation.power(), yes).ifPresent(outbox::because);
      }
      return;
    }
    Optional<OpenOffer> crossed =
        memory.now().offers().to(power).stream()
            .filter(it -> it.isFresh() && it.term().equals(deal))
            .findFirst();
    if (crossed.isPresent() || memory.now().isAgreed(power, deal)) {
      if (outbox.answer(message, true, Strength.NORMAL)) {
        crossed.ifPresent(offer -> enter(deal, offer.strength()));
      }
      return;
    }
    giveWayIfCrossed(situation, deal);
    DealReading reading =
        DealReading.of(deal, situation.position(), situation.power(), power, memory.draft());
    boolean asSuggested =
        reading.kind() == DealReading.Kind.CLEAR && !(message.body() instanceof Body.Question);
    boolean mayCounter = press.canBeAnswered() && !(message.body() instanceof Body.Answer);
    if (reading.kind() == DealReading.Kind.VAGUE) {
      if (!mayCounter || outbox.send(power, Body.askHow(reading.term())).isEmpty()) {
        outbox.answer(message, false, Strength.WEAK);
      }
    } else if (reading.kind() != DealReading.Kind.UNWORKABLE && (asSuggested || mayCounter)) {
      memory.changeDossier(power, it -> it.withPlanned(it.planned() || !Clauses.hasPeace(deal)));
      controller.send(
          Address.front(power),
          new Note.Appraise(
              message,
              asSuggested ? press.meant(deal, memory.draft()) : reading.term(),
              asSuggested,
              mayCounter));
    } else {
      outbox.answer(message, false, Strength.NORMAL);
    }
  }

  /**
   * Two plans that cross would each be refused for the other, so the smaller power drops its own.
   */
  private void giveWayIfCrossed(AgentSituation situation, Term deal) {
    if (!Clauses.hasPeace(deal)
        && !situation.settings().isScrupulous()
        && Stand.seniority(situation.position()).compare(power, situation.power()) < 0
        && !situation.commitments().fits(deal)) {
      memory.changeOffers(
          it -> it.without(ours -> ours.to().equals(power) && !Clauses.hasPeace(ours.term())));
    }
  }

  /** Writes the answer that the front has arrived at. */
  void reply(Note.Appraised verdict) {
    Note.Appraise request = verdict.request();
    Message message = request.message();
    Reply reply = verdict.reply();
    Agreement deal = verdict.agreement();
    if (!reply.isPositive()) {
      if (outbox.answer(message, false, reply.firmness())) {
        verdict.reason().ifPresent(outbox::because);
      }
    } else if (request.asSuggested() && deal.terms().equals(request.deal())) {
      if (outbox.answer(message, true, reply.firmness())) {
        if (reply == Reply.FEIGNED) {
          memory.feign(power, deal.terms());
        }
        memory.agree(deal);
        verdict.reason().ifPresent(outbox::because);
      }
    } else if (request.mayCounter()) {
      Optional<Body> counter = outbox.counter(message, deal.terms());
      counter.ifPresent(sent -> await(sent, deal.strength()));
      counter.flatMap(sent -> verdict.reason()).ifPresent(outbox::because);
    } else {
      outbox.answer(message, false, Strength.NORMAL);
    }
  }

  private void enter(Term deal, double strength) {
    memory.agree(Agreement.of(power, deal).withStrength(strength));
  }

  /** Gives terms up. If we would not deceive, and cannot give notice, they stand. */
  void abandon(Term terms, boolean openly) {
    boolean scrupulous = situations.get().settings().isScrupulous();
    if (!openly) {
      memory.feign(power, terms);
      memory.dropDraft();
      if (Clauses.hasPeace(terms)) {
        memory.coolOff(power);
      }
    } else if ((dossier().mute() && press.isOpen() && !scrupulous) || announceEnd(terms)) {
      memory.callOff(power, terms);
      if (scrupulous) {
        memory.keepUnderNotice(power, terms);
      }
    }
  }

  /** Tells of the terms that the host has revoked, unless they have been agreed anew. */
  void announceRevoked() {
    List<Term> untold = new ArrayList<>();
    for (Term terms : dossier().revoked()) {
      if (!memory.now().isAgreed(power, terms)
          && !announceEnd(terms)
          && !outbox.hasRoomFor(power)) {
        untold.add(terms);
      }
    }
    memory.changeDossier(power, it -> it.withRevoked(untold));
  }

  /** The lowest press levels can neither declare nor join terms, but they can suggest one's end. */
  private boolean announceEnd(Term terms) {
    if (outbox.send(power, Body.declare(Terms.cancel(terms))).isPresent()) {
      return true;
    }
    List<Body.Suggestion> notices =
        terms.parts().stream().map(it -> Body.suggest(Terms.cancel(it))).toList();
    return notices.stream().allMatch(press::canSay)
        && notices.stream().allMatch(notice -> outbox.send(power, notice).isPresent());
  }
}

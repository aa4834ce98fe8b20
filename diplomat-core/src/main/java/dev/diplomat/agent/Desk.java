package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Conducts all dealings with one power. Its private storage is that power's {@link Dossier}. */
final class Desk extends GoalProcess {
  /** Of one power's messages in a phase, later ones can only answer us or call something off. */
  private static final int MOST_READ = 24;

  /** Movement phases after the end of a pact before we offer another. */
  private static final int COOLING_OFF = 3;

  private final Power power;
  private final Dossier dossier;

  Desk(Office office, Power power) {
    super(office, Type.DESK, Optional.of(power));
    this.power = power;
    this.dossier = office.memory.dossier(power);
  }

  @Override
  void handle(Note note) {
    if (note instanceof Note.Mail mail) {
      if (mail.message().sender().equals(power)) {
        read(mail.message());
      } else {
        fileCopy(mail.message());
      }
    } else if (note instanceof Note.Appraised verdict) {
      reply(verdict.request(), verdict.appraisal());
    } else if (note instanceof Note.Abandon decision) {
      abandon(decision.terms(), decision.openly());
    } else if (!dossier.mute) {
      speak(note);
    }
  }

  private void speak(Note note) {
    if (note instanceof Note.Propose proposal
        && dossier.wavering
        && Clauses.hasPeace(proposal.alternatives().get(0))) {
      press(Terms.nonAggression(office.self, power), proposal.strength());
    } else if (note instanceof Note.Propose proposal) {
      proposal.alternatives().stream()
          .filter(term -> office.outbox.canSay(Body.suggest(term)) && office.commitments.fits(term))
          .findFirst()
          .ifPresent(term -> offer(Body.suggest(term), proposal.strength()));
    } else if (note instanceof Note.Advise advice) {
      offer(new Body.Suggestion(advice.orders(), Strength.WEAK), 0);
    } else if (note instanceof Note.Tell tell) {
      office.outbox.send(power, Body.declare(tell.news()));
    }
  }

  private void offer(Body body, double strength) {
    office.outbox.send(power, body).ifPresent(sent -> await(sent, strength, Dossier.UNSTAMPED));
  }

  private void await(Body sent, double strength, int number) {
    int round = office.turn.round();
    Clauses.offered(sent)
        .ifPresent(
            term -> dossier.offers.add(new Dossier.Offer(sent, term, strength, number, round)));
  }

  /** The stamped copy of a message of ours tells the number by which it will be answered. */
  private void fileCopy(Message copy) {
    dossier.offers.replaceAll(
        offer ->
            offer.number() == Dossier.UNSTAMPED && offer.body().equals(copy.body())
                ? offer.stamped(copy.number())
                : offer);
    archive(copy);
  }

  private void archive(Message message) {
    var phase = office.position.phase();
    if (!office.beliefs().archive().messages(phase).contains(message)) {
      office.memory.beliefs = office.beliefs().withMessage(phase, message);
    }
  }

  private void read(Message message) {
    Body body = message.body();
    boolean attended = dossier.read < MOST_READ;
    if (attended) {
      if (!dossier.isNew(message)) {
        return;
      }
      dossier.read++;
      archive(message);
    }
    if (!office.beliefs().agreements(power).isEmpty()) {
      Clauses.joined(Clauses.cancelled(body)).ifPresent(this::calledOff);
    }
    if (body instanceof Body.Answer answer) {
      dossier.takeOffer(answer).ifPresent(offer -> answered(offer, answer));
    }
    if (attended) {
      interpret(message);
    }
  }

  /** Tells what a message really is, and deals with it as that. */
  private void interpret(Message message) {
    Body body = message.body();
    Optional<Term> offered = Clauses.offered(body);
    if (body instanceof Body.Question question) {
      if (office.outbox.isOpen()) {
        new Candor(office, power)
            .answer(message, question)
            .ifPresent(deal -> consider(message, deal));
      }
    } else if (offered.isEmpty()) {
      if (body instanceof Body.Suggestion) {
        office.outbox.answer(message, true, Strength.NORMAL);
      }
    } else if (isIncomprehension(offered.get())) {
      dossier.mute = true;
      dossier.offers.clear();
    } else if (!(body instanceof Body.Declaration declaration)) {
      consider(message, offered.get());
    } else if (!Reading.isSuggestion(offered.get(), office.self, power)) {
      new Hearsay(office, power).hear(message, declaration);
    } else if (!isAgreed(offered.get())) {
      consider(message, offered.get());
    }
  }

  /** DAIDE's ways to say "I do not understand" and "I understand nothing". */
  private static boolean isIncomprehension(Term term) {
    return term instanceof Term.Opaque opaque
        && (opaque.daide().startsWith("HUH") || opaque.daide().replace(" ", "").equals("TRY()"));
  }

  private boolean isAgreed(Term deal) {
    return office.beliefs().agreements(power).stream()
        .flatMap(agreement -> agreement.terms().parts().stream())
        .toList()
        .containsAll(deal.parts());
  }

  private void calledOff(Term terms) {
    boolean allied = office.memory.isAtPeaceWith(power);
    office.memory.beliefs = office.beliefs().withoutTerms(power, terms);
    office.memory.draft = List.of();
    if (allied && !office.memory.isAtPeaceWith(power)) {
      dossier.pause = COOLING_OFF;
    }
  }

  private void answered(Dossier.Offer offer, Body.Answer answer) {
    if (Clauses.isAcceptance(answer)) {
      enter(offer.term(), offer.strength());
    } else if (Clauses.hasPeace(offer.term()) && answer.counter().isEmpty()) {
      boolean open = answer.positive() && !dossier.argued && !dossier.mute;
      if (open && office.canBeAnswered()) {
        press(offer.term(), offer.strength());
      } else if (open) {
        dossier.wavering = true;
        dossier.pause = Math.max(1, dossier.pause);
      } else if (!office.memory.isAtPeaceWith(power)) {
        dossier.rebuffed();
        // The rest of this season is no part of the pause.
        dossier.pause++;
      }
    }
  }

  /** After a weak yes: offers plain peace if more was asked, and otherwise argues and insists. */
  private void press(Term offered, double strength) {
    dossier.argued = true;
    dossier.wavering = false;
    Term plain = Terms.nonAggression(office.self, power);
    if (!office.commitments.fits(plain)) {
      return;
    }
    if (offered.equals(plain)) {
      new Candor(office, power)
          .argument()
          .ifPresent(it -> office.outbox.send(power, Body.declare(it)));
      offer(new Body.Suggestion(plain, Strength.STRONG), strength);
    } else {
      offer(Body.suggest(plain), strength);
    }
  }

  private void consider(Message message, Term deal) {
    if (!office.outbox.isOpen() || !office.outbox.hasRoomFor(power)) {
      return;
    } else if (deal instanceof Term.Draw draw) {
      boolean included = draw.powers().isEmpty() || draw.powers().contains(office.self);
      office.outbox.answer(message, included && Draws.accepts(office), Strength.NORMAL);
      return;
    }
    Optional<Dossier.Offer> crossed =
        dossier.offers.stream().filter(it -> it.round() > 0 && it.term().equals(deal)).findFirst();
    if (crossed.isPresent() || isAgreed(deal)) {
      if (office.outbox.answer(message, true, Strength.NORMAL)) {
        crossed.ifPresent(offer -> enter(deal, offer.strength()));
      }
      return;
    }
    Reading reading = Reading.of(deal, office.position, office.self, power, office.memory.draft);
    boolean asSuggested =
        reading.kind() == Reading.Kind.CLEAR && !(message.body() instanceof Body.Question);
    boolean mayCounter = office.canBeAnswered() && !(message.body() instanceof Body.Answer);
    if (reading.kind() == Reading.Kind.VAGUE) {
      if (!mayCounter || office.outbox.send(power, Body.askHow(reading.term())).isEmpty()) {
        office.outbox.answer(message, false, Strength.WEAK);
      }
    } else if (reading.kind() != Reading.Kind.UNWORKABLE && (asSuggested || mayCounter)) {
      dossier.planned |= !Clauses.hasPeace(deal);
      office.front(power);
      tellCorrespondents(
          new Note.Appraise(message, asSuggested ? deal : reading.term(), asSuggested));
    } else {
      office.outbox.answer(message, false, Strength.NORMAL);
    }
  }

  private void reply(Note.Appraise request, Appraisal appraisal) {
    Appraisal.Reply reply = appraisal.reply();
    Message message = request.message();
    if (!reply.closesDeal()) {
      office.outbox.answer(message, reply.positive, reply.firmness);
    } else if (!request.asSuggested()) {
      office
          .outbox
          .counter(message, request.deal())
          .ifPresent(sent -> await(sent, appraisal.strength(), Dossier.UNSTAMPED));
    } else if (office.outbox.answer(message, true, reply.firmness)) {
      if (reply == Appraisal.Reply.FEIGNED) {
        dossier.feigned.addAll(request.deal().parts());
      }
      enter(request.deal(), appraisal.strength());
    }
  }

  private void enter(Term deal, double strength) {
    if (dossier.feignsPeace()) {
      dossier.feigned.addAll(deal.parts());
    } else if (Clauses.hasPeace(deal) && !office.memory.isAtPeaceWith(power)) {
      office.memory.draft = List.of();
      dossier.rebuffs = 0;
      dossier.wavering = false;
    }
    office.memory.beliefs =
        office.beliefs().withAgreement(Agreement.of(power, deal).withStrength(strength));
  }

  private void abandon(Term terms, boolean openly) {
    if (!openly) {
      dossier.feigned.addAll(terms.parts());
    } else if (announceEnd(terms)) {
      office.memory.beliefs = office.beliefs().withoutTerms(power, terms);
      if (office.personality.isScrupulous()) {
        dossier.underNotice.add(terms);
      }
    } else {
      // We would not deceive, and cannot give notice, so the agreement stands.
      return;
    }
    office.memory.draft = List.of();
    dossier.pause = Clauses.hasPeace(terms) ? COOLING_OFF : dossier.pause;
  }

  /** The lowest press levels can neither declare nor join terms, but they can suggest one's end. */
  private boolean announceEnd(Term terms) {
    if (dossier.mute && office.outbox.isOpen() && !office.personality.isScrupulous()) {
      return true;
    } else if (office.outbox.send(power, Body.declare(Terms.cancel(terms))).isPresent()) {
      return true;
    }
    List<Body.Suggestion> notices =
        terms.parts().stream().map(it -> Body.suggest(Terms.cancel(it))).toList();
    return notices.stream().allMatch(office.outbox::canSay)
        && notices.stream().allMatch(notice -> office.outbox.send(power, notice).isPresent());
  }
}

package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.internal.appraisal.BorderDeals;
import dev.diplomat.agent.internal.appraisal.BreachValue;
import dev.diplomat.agent.internal.appraisal.Counters;
import dev.diplomat.agent.internal.appraisal.DealReasons;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.JointPlans;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.appraisal.Stand;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.policy.Reply;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.explain.Explanation;
import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Has the deals with one power weighed: those in force, those it suggests, and those to offer it.
 */
final class Front implements GoalProcess {
  private static final int MOST_AGREEMENTS = 8;

  /** Each counter-offer ties our hands until it is answered. */
  private static final int MOST_OPEN_OFFERS = 3;

  private final Power power;
  private final MemoryWriter memory;
  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Controller controller;

  Front(
      Power power,
      MemoryWriter memory,
      Supplier<AgentSituation> situations,
      Policies policies,
      Controller controller) {
    this.power = power;
    this.memory = memory;
    this.situations = situations;
    this.policies = policies;
    this.controller = controller;
  }

  @Override
  public void handle(Note note) {
    AgentSituation situation = situations.get();
    if (note instanceof Note.Review) {
      BreachValue.wholeDeal(situation.beliefs(), power).ifPresent(it -> review(situation, it));
    } else if (note instanceof Note.Appraise request) {
      tellDesk(appraise(situation, request));
    } else if (note instanceof Note.FindOffer) {
      findOffer(situation);
    }
  }

  private void tellDesk(Note note) {
    controller.send(Address.desk(power), note);
  }

  private void review(AgentSituation situation, Agreement whole) {
    Explanation<Agreement> breach = policies.giveUp(situation, whole);
    if (whole.isPact()) {
      PeaceValue peace = PeaceValue.of(situation, power);
      situation
          .beliefs()
          .agreements(power)
          .forEach(old -> memory.changeBeliefs(it -> it.withAgreement(peace.revised(old))));
    }
    if (breach.isSelected()) {
      Term terms = breach.candidate().terms();
      boolean secret =
          policies.allows(situation, new Disclosure(Disclosure.Kind.SECRET_BREACH, power, terms));
      memory.remark(breach.text() + (secret ? " " + power.displayName() + " is not told." : ""));
      tellDesk(new Note.Abandon(terms, !secret));
    }
  }

  private Note.Appraised appraise(AgentSituation situation, Note.Appraise request) {
    Agreement offered = Agreement.of(power, request.deal());
    Agreement unmeant = offered.withStrength(0);
    if (situation.beliefs().agreements(power).size() >= MOST_AGREEMENTS) {
      return new Note.Appraised(request, Reply.NO, unmeant);
    } else if (situation.memory().dossier(power).feignsPeace()) {
      // To refuse anything now would arouse suspicion.
      return new Note.Appraised(request, Reply.FEIGNED, unmeant);
    }

    Strength said =
        request.message().body() instanceof Body.Suggestion it ? it.strength() : Strength.NORMAL;
    if (!credence(situation, policies, offered, said).map(Explanation::isSelected).orElse(true)) {
      return new Note.Appraised(request, Reply.NEVER, unmeant);
    }
    Explanation<Agreement> answer = policies.accept(situation, offered);
    Optional<String> reason = DealReasons.forAnswer(situation, offered, answer.isSelected());
    if (isAcceptable(situation, answer)) {
      return agreed(situation, request, answer, reason);
    } else if (answer.isSelected()) {
      return new Note.Appraised(request, Reply.NO, unmeant);
    } else if (feignsYes(situation, offered)) {
      return new Note.Appraised(request, Reply.FEIGNED, unmeant);
    }
    Reply refusal = Reply.of(answer, situation.parameters());
    return counter(situation, request)
        .map(other -> agreed(situation, request, other, reason))
        .orElseGet(() -> new Note.Appraised(request, refusal, unmeant, reason));
  }

  private boolean isAcceptable(AgentSituation situation, Explanation<Agreement> answer) {
    return answer.isSelected() && !betraysAnother(situation, answer.candidate().terms());
  }

  private Note.Appraised agreed(
      AgentSituation situation,
      Note.Appraise request,
      Explanation<Agreement> answer,
      Optional<String> reason) {
    memory.remark(answer.text());
    Agreement made =
        Agreement.of(power, answer.candidate().terms()).withStrength(answer.candidate().strength());
    return new Note.Appraised(request, Reply.of(answer, situation.parameters()), made, reason);
  }

  /** The nearest deal to a refused one that the accept policy would take. */
  private Optional<Explanation<Agreement>> counter(
      AgentSituation situation, Note.Appraise request) {
    if (request.mayCounter()
        && situation.memory().offers().to(power).stream().filter(OpenOffer::isFresh).count()
            < MOST_OPEN_OFFERS) {
      for (Term terms : Counters.to(situation, power, request.deal())) {
        Explanation<Agreement> answer = policies.accept(situation, Agreement.of(power, terms));
        if (isAcceptable(situation, answer) && situation.commitments().fits(terms)) {
          return Optional.of(answer);
        }
      }
    }
    return Optional.empty();
  }

  /** Whether terms clash with a deal with another power that the break policy would keep. */
  private boolean betraysAnother(AgentSituation situation, Term terms) {
    return situation.others().stream()
        .filter(ally -> !ally.equals(power))
        .flatMap(ally -> BreachValue.wholeDeal(situation.beliefs(), ally).stream())
        .filter(
            old -> !situation.commitments().duties(it -> it.ally().equals(old.ally())).add(terms))
        .anyMatch(old -> !policies.giveUp(situation, old).isSelected());
  }

  /** Whether the other side will do its part of a deal; empty if it has none. */
  static Optional<Explanation<Claim>> credence(
      AgentSituation situation, Policies policies, Agreement deal, Strength said) {
    return new DealValue(situation, deal.ally(), deal.terms()).bindsPartner()
        ? Optional.of(
            policies.believe(
                situation, new Claim(Claim.Kind.PROMISE, deal.ally(), deal.terms(), said)))
        : Optional.empty();
  }

  /** A yes that is not meant is both a lie and a breach, so both policies must want it. */
  private boolean feignsYes(AgentSituation situation, Agreement offered) {
    return offered.isPact()
        && !situation.memory().isAtPeaceWith(power)
        && policies.allows(
            situation, new Disclosure(Disclosure.Kind.FEIGNED_YES, power, offered.terms()))
        && policies.giveUp(situation, offered).isSelected();
  }

  private void findOffer(AgentSituation situation) {
    boolean allied = situation.memory().isAtPeaceWith(power);
    Optional<Stand> stand = Stand.in(situation).filter(it -> it.includes(power));
    if (allied || stand.filter(Stand::isOursToPlan).isPresent()) {
      memory.changeDossier(power, it -> it.withPlanned(true));
    }
    Optional<Agreement> offer = policies.offer(situation, power);
    if (offer.isEmpty()) {
      if (allied) {
        new BorderDeals(situation, power)
            .uncertainMove()
            .ifPresent(it -> tellDesk(new Note.Ask(it)));
      }
      return;
    }
    Agreement deal = offer.get();
    DealValue value = new DealValue(situation, power, deal.terms());
    if (stand.isPresent() && value.isStand()) {
      stand.get().others().forEach(it -> proposeStand(situation, it, deal));
      return;
    } else if (!deal.isPact() && value.isAboutBorder()) {
      memory.noteRaised(power, deal.terms());
    }
    tellDesk(new Note.Propose(deal, DealReasons.forOffer(situation, deal)));
    offer
        .filter(it -> allied)
        .flatMap(it -> new JointPlans(situation, power).advice(it.terms()))
        .filter(it -> policies.allows(situation, new Disclosure(Disclosure.Kind.ADVICE, power, it)))
        .ifPresent(it -> tellDesk(new Note.Advise(it)));
  }

  /** Every member gets the whole plan, and an offer of peace with it if there is none yet. */
  private void proposeStand(AgentSituation situation, Power member, Agreement plan) {
    memory.changeDossier(member, it -> it.withPlanned(true));
    Agreement deal = Agreement.of(member, plan.terms()).withStrength(plan.strength());
    if (!situation.memory().isAtPeaceWith(member) && !situation.memory().offersPeaceTo(member)) {
      Agreement peace = Agreement.of(member, Terms.nonAggression(situation.power(), member));
      controller.send(Address.desk(member), new Note.Propose(peace, Optional.empty()));
    }
    controller.send(
        Address.desk(member), new Note.Propose(deal, DealReasons.forOffer(situation, deal)));
  }
}

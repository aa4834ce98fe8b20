package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.internal.appraisal.Opinion;
import dev.diplomat.agent.internal.appraisal.TalkingPoints;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The part of a desk that answers questions: truly, falsely, or not at all. */
final class QuestionAnswerer {
  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Outbox outbox;

  QuestionAnswerer(Supplier<AgentSituation> situations, Policies policies, Outbox outbox) {
    this.situations = situations;
    this.policies = policies;
    this.outbox = outbox;
  }

  /** Answers; or returns a deed that the asker wants spelled out, but that is not yet agreed. */
  Optional<Term> answer(Message message, Body.Question question) {
    AgentSituation situation = situations.get();
    Power asker = message.sender();
    Term term = question.term();
    if (!question.problems(situation.position().board()).isEmpty()) {
      return Optional.empty();
    }
    switch (question.kind()) {
      case WHETHER ->
          Opinion.of(situation, term).ifPresent(it -> say(situation, message, term, it));
      case WHY -> TalkingPoints.argument(situation, asker).ifPresent(it -> tell(situation, it));
      case HOW -> {
        if (PromiseOrders.doer(term).equals(Optional.of(situation.power()))) {
          return tellHow(situation, asker, term);
        }
      }
    }
    return Optional.empty();
  }

  private void tell(AgentSituation situation, Disclosure disclosure) {
    if (policies.allows(situation, disclosure)) {
      outbox.send(disclosure.audience(), Body.declare(disclosure.term()));
    }
  }

  private Optional<Term> tellHow(AgentSituation situation, Power asker, Term deed) {
    List<Order> promised = situation.commitments().duties(it -> it.ally().equals(asker)).orders();
    Optional<Order> way =
        PromiseOrders.of(deed, situation.position(), promised).stream()
            .filter(promised::contains)
            .findFirst();
    way.ifPresent(
        it -> tell(situation, new Disclosure(Disclosure.Kind.ANSWER, asker, Terms.perform(it))));
    return way.isPresent() ? Optional.empty() : Optional.of(deed);
  }

  private void say(AgentSituation situation, Message message, Term term, Opinion opinion) {
    Power asker = message.sender();
    Term core = Clauses.withoutNot(term);
    boolean coreHolds = opinion.holds() != (term instanceof Term.Not);
    if (coreHolds
        && Opinion.isHostile(situation, core, asker)
        && policies.allows(situation, new Disclosure(Disclosure.Kind.DENIAL, asker, core))) {
      outbox.answer(message, !opinion.holds(), Strength.NORMAL);
    } else if (policies.allows(situation, new Disclosure(Disclosure.Kind.ANSWER, asker, core))) {
      outbox.answer(message, opinion.holds(), opinion.certain() ? Strength.NORMAL : Strength.WEAK);
    }
  }
}

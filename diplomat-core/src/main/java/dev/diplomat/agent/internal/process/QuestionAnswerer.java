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
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The part of a desk that answers questions: truly, falsely, or by declining to. */
final class QuestionAnswerer {
  /** The same whatever the truth, so that it gives nothing away. */
  private static final Body DECLINED = Body.text("I would rather not say.");

  private static final Body UNKNOWN = Body.text("I do not know.");

  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Outbox outbox;
  private final Set<Body> excuses = new HashSet<>();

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
    if (!question.problems(situation.position().board()).isEmpty() || !outbox.hasRoomFor(asker)) {
      return Optional.empty();
    }
    switch (question.kind()) {
      case WHETHER -> sayWhether(situation, message, term);
      case WHY ->
          TalkingPoints.argument(situation, asker)
              .ifPresentOrElse(it -> tell(situation, it), () -> excuse(asker, DECLINED));
      case HOW -> {
        if (PromiseOrders.doer(term).equals(Optional.of(situation.power()))) {
          return tellHow(situation, asker, term);
        }
        excuse(asker, UNKNOWN);
      }
    }
    return Optional.empty();
  }

  private void tell(AgentSituation situation, Disclosure disclosure) {
    if (policies.allows(situation, disclosure)) {
      outbox.send(disclosure.audience(), Body.declare(disclosure.term()));
    }
  }

  /** Each excuse is made once in a call, however many questions it meets. */
  private void excuse(Power asker, Body words) {
    if (excuses.add(words)) {
      outbox.send(asker, words);
    }
  }

  private Optional<Term> tellHow(AgentSituation situation, Power asker, Term deed) {
    Optional<Order> way = Opinion.promisedWay(situation, deed, asker);
    way.ifPresent(
        it -> tell(situation, new Disclosure(Disclosure.Kind.ANSWER, asker, Terms.perform(it))));
    return way.isPresent() ? Optional.empty() : Optional.of(deed);
  }

  /** Whether to answer at all is settled before the truth is looked at. */
  private void sayWhether(AgentSituation situation, Message message, Term term) {
    Power asker = message.sender();
    Term core = Clauses.withoutNot(term);
    if (!policies.allows(situation, new Disclosure(Disclosure.Kind.ANSWER, asker, core))) {
      excuse(asker, DECLINED);
      return;
    }
    Optional<Opinion> truth = Opinion.of(situation, term, asker);
    Optional<Opinion> shown = Opinion.toShow(situation, term, asker).or(() -> truth);
    if (shown.isEmpty()) {
      excuse(asker, UNKNOWN);
    } else if (shown.map(Opinion::holds).equals(truth.map(Opinion::holds))
        || policies.allows(situation, new Disclosure(Disclosure.Kind.DENIAL, asker, core))) {
      say(message, shown.get());
    } else if (truth.isPresent() && situation.memory().dossier(asker).feigned().isEmpty()) {
      say(message, truth.get());
    } else {
      excuse(asker, DECLINED);
    }
  }

  private void say(Message question, Opinion opinion) {
    outbox.answer(question, opinion.holds(), opinion.certain() ? Strength.NORMAL : Strength.WEAK);
  }
}

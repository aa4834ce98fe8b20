package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.BreakPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.BreachValue;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Selection;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Keep, change or break: step 3 of section 5 of the paper. */
public final class StandardBreakPolicy implements BreakPolicy {
  @Override
  public Selection<Agreement> select(Situation given, Agreement agreement) {
    AgentSituation situation = AgentSituation.of(given);
    Power ally = agreement.ally();
    if (agreement.isPact() && !situation.memory().isAtPeaceWith(ally)) {
      return Ruling.yes(
          agreement, "The peace that " + ally.displayName() + " offers would not be kept.");
    }
    BreachValue breach = BreachValue.of(situation, agreement);
    Weighing question = new Weighing("The agreement with " + ally.displayName(), "ended");
    if (agreement.isPact()) {
      PeaceValue.of(situation, ally).addTo(question, -1);
    }
    Selection<Agreement> end =
        question
            .with(
                "the profit of breaking it now",
                breach.gain(),
                situation.parameters().lastingStabShare())
            .against(breach.threshold(), agreement);
    return end.first().isPresent() ? end : change(situation, agreement, breach).orElse(end);
  }

  /** The peace is kept, but other terms beside it may be worth shaking off. */
  private static Optional<Selection<Agreement>> change(
      AgentSituation situation, Agreement agreement, BreachValue breach) {
    Power ally = agreement.ally();
    List<Term> burdens =
        agreement.terms().parts().stream()
            .filter(part -> part instanceof Term.KeepOut || part instanceof Term.Share)
            .toList();
    return Clauses.joined(burdens)
        .filter(terms -> agreement.isPact() && situation.press().isOpen())
        .map(
            terms ->
                new Weighing("The agreement with " + ally.displayName(), "changed")
                    .with(
                        "the profit of keeping only the peace",
                        BreachValue.gainWithout(situation, ally, terms),
                        1)
                    .against(
                        breach.threshold() * situation.parameters().changeShare(),
                        Agreement.of(ally, terms)));
  }
}

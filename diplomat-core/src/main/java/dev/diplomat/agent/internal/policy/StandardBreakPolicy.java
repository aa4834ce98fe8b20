package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.BreakPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.BreachValue;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Selection;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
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
    List<Term> impossible =
        agreement.terms().parts().stream().filter(part -> isImpossible(situation, part)).toList();
    if (!impossible.isEmpty() && situation.press().isOpen()) {
      return Optional.of(
          Ruling.yes(
              Agreement.of(ally, Terms.allOf(impossible)),
              "A promise to "
                  + ally.displayName()
                  + " was called off, since it can no longer be kept."));
    }
    List<Term> burdens =
        agreement.terms().parts().stream()
            .filter(part -> part instanceof Term.KeepOut || part instanceof Term.Share)
            .filter(part -> isInTheWay(situation, part))
            .toList();
    if (!burdens.isEmpty() && situation.mustStandWith(ally) && situation.press().isOpen()) {
      return Optional.of(
          Ruling.yes(
              Agreement.of(ally, Terms.allOf(burdens)),
              "The agreement with %s was changed, so that either can go where the leader must be stopped."
                  .formatted(ally.displayName())));
    }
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

  /**
   * Whether a deed was promised for this season by a unit that is now gone, or is bound otherwise.
   */
  private static boolean isImpossible(AgentSituation situation, Term part) {
    Power self = situation.power();
    return Parts.isDeedOf(part, self)
        && part.judge(situation.position(), situation.commitments().duties().orders())
            .brokenBy()
            .contains(self);
  }

  /** Whether a term keeps us out of a province that we could enter now. */
  private static boolean isInTheWay(AgentSituation situation, Term part) {
    Position position = situation.position();
    return Parts.isDue(part, position.phase())
        && Parts.barred(part, situation.power()).stream()
            .anyMatch(it -> !Reach.bordering(position, situation.power(), it).isEmpty());
  }
}

package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** What we hold to be so, and whether we could stand by it. */
public record Opinion(boolean holds, boolean certain) {
  /** Our opinion of a statement, if we have one. */
  public static Optional<Opinion> of(AgentSituation situation, Term term) {
    Power self = situation.power();
    if (term instanceof Term.Not not) {
      return not.term() instanceof Term.Not
          ? Optional.empty()
          : of(situation, not.term()).map(it -> new Opinion(!it.holds, it.certain));
    } else if (term instanceof Term.Intention intention && intention.power().equals(self)) {
      return of(situation, intention.term());
    } else if (PromiseOrders.doer(term).equals(Optional.of(self))) {
      return ofOwnPlans(situation, term);
    } else if (term instanceof Term.Agreement pact && pact.parties().contains(self)) {
      return Optional.of(new Opinion(isInTable(situation.beliefs(), pact), true));
    } else if (term instanceof Term.Relation relation
        && relation.powers().size() == 2
        && relation.powers().contains(self)) {
      Power other =
          relation.powers().stream().filter(it -> !it.equals(self)).findFirst().orElseThrow();
      if (situation.memory().isAtPeaceWith(other)) {
        return Optional.of(
            new Opinion(relation.friends() == (situation.memory().friendship(other) > 0), true));
      }
    }
    double fit = situation.beliefs().fit(term);
    return fit == 0 ? Optional.empty() : Optional.of(new Opinion(fit > 0, Math.abs(fit) > 0.5));
  }

  /** Whether a power would be warned by learning that this is so. */
  public static boolean isHostile(AgentSituation situation, Term term, Power asker) {
    Power self = situation.power();
    if (term instanceof Term.Intention intention) {
      return isHostile(situation, intention.term(), asker);
    } else if (term instanceof Term.MoveAgainst attack) {
      return attack.power().equals(self) && attack.enemy().equals(asker);
    } else if (term instanceof Term.Attack attack) {
      return attack.power().equals(self) && situation.pressures().holds(asker, attack.target());
    } else if (term instanceof Term.Cooperation plot) {
      return plot.parties().contains(self) && plot.enemies().contains(asker);
    }
    return term instanceof Term.Relation relation
        && !relation.friends()
        && relation.powers().containsAll(List.of(self, asker));
  }

  private static boolean isInTable(Beliefs beliefs, Term.Agreement asked) {
    for (Agreement agreement : beliefs.agreements()) {
      boolean same =
          asked instanceof Term.Cooperation plot
              ? agreement.isPact() && agreement.enemies().containsAll(plot.enemies())
              : asked instanceof Term.NonAggression
                  ? agreement.isPact()
                  : agreement.terms().parts().contains(asked);
      if (same && asked.parties().contains(agreement.ally())) {
        return true;
      }
    }
    return false;
  }

  /** What we are bound to is certain. The rest may change, so a scrupulous agent does not say. */
  private static Optional<Opinion> ofOwnPlans(AgentSituation situation, Term deed) {
    Position position = situation.position();
    if (!PromiseOrders.includes(((Term.Timed) deed).time(), position.phase())) {
      return Optional.empty();
    }
    Duties duties =
        situation
            .commitments()
            .duties(
                it ->
                    situation.beliefs().agreements(it.ally()).stream()
                        .anyMatch(own -> own.terms().equals(it.terms())));
    if (PromiseOrders.of(deed, position, List.of()).stream().anyMatch(duties.orders()::contains)) {
      return Optional.of(new Opinion(true, true));
    } else if (deed instanceof Term.MoveAgainst attack
        && duties.spared().contains(attack.enemy())) {
      return Optional.of(new Opinion(false, true));
    } else if (situation.settings().isScrupulous()) {
      return Optional.empty();
    }
    return situation
        .intendedOrders()
        .map(
            orders ->
                new Opinion(
                    deed.judge(position, orders).keptBy().contains(situation.power()), false));
  }
}

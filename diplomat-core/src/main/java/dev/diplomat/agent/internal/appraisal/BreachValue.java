package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.BreakParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Commitments;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Expectations;
import java.util.List;
import java.util.Optional;

/**
 * What breaking an agreement would bring in this season, and what it must bring to be done.
 *
 * @param gain in centres; 0 where no search was needed to see that it would not pay
 */
public record BreachValue(double gain, double threshold) {
  /** All that is agreed with a power, as one agreement as strong as the strongest. */
  public static Optional<Agreement> wholeDeal(Beliefs beliefs, Power ally) {
    List<Agreement> agreements = beliefs.agreements(ally);
    return agreements.stream()
        .findFirst()
        .map(
            strongest ->
                Agreement.of(ally, Terms.allOf(agreements.stream().map(Agreement::terms).toList()))
                    .withStrength(strongest.strength()));
  }

  public static BreachValue of(AgentSituation situation, Agreement agreement) {
    return situation.once(BreachValue.class, agreement, () -> searched(situation, agreement));
  }

  private static BreachValue searched(AgentSituation situation, Agreement agreement) {
    BreakParameters weights = situation.parameters();
    double threshold =
        (weights.leastBreakGain()
                + weights.breakGainPerLoyalty() * situation.personality().loyalty())
            * (0.5 + agreement.strength())
            * (0.5 + situation.commitments().trust(agreement.ally()));
    // A scrupulous agent gives notice first, so it has nothing to gain this season.
    boolean tempted =
        !situation.settings().isScrupulous()
            && !situation.mustStandWith(agreement.ally())
            && (!agreement.isPact() || couldPay(situation, agreement.ally(), threshold));
    return new BreachValue(
        tempted ? gainWithout(situation, agreement.ally(), agreement.terms()) : 0, threshold);
  }

  private static boolean couldPay(AgentSituation situation, Power ally, double threshold) {
    BreakParameters weights = situation.parameters();
    Position position = situation.position();
    int needed = position.board().victoryCenters() - position.centerCount(situation.power());
    double most =
        weights.lastingStabShare() * weights.richestStab() - PeaceValue.of(situation, ally).worth();
    return situation.pressures().canStrike(situation.power(), ally)
        && (most >= threshold || needed <= weights.lastStep());
  }

  /** What this season would bring over what it does, were we free of some terms. */
  public static double gainWithout(AgentSituation situation, Power ally, Term dropped) {
    Commitments commitments = situation.commitments();
    return Math.max(
        0,
        situation
            .search()
            .gainUnder(commitments.dutiesWithout(ally, dropped), commitments.expectations())
            .orElse(0.0));
  }

  /** What we would gain in this season if a rival left us alone, trusting a peace that is none. */
  public static double ofSurprise(AgentSituation situation, Power rival) {
    Commitments commitments = situation.commitments();
    if (situation.settings().isScrupulous()
        || situation.mustStandWith(rival)
        || !situation.pressures().canStrike(situation.power(), rival)) {
      return 0;
    }
    List<Term> peace = List.of(Terms.nonAggression(situation.power(), rival));
    Expectations lulled = commitments.expecting(commitments.expectations(), rival, peace);
    return situation.parameters().surpriseWeight()
        * Math.max(0, situation.search().gainUnder(commitments.duties(), lulled).orElse(0.0));
  }
}

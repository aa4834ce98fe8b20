package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardOfferPolicy;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;

/**
 * Decides what to offer a power that is approached.
 *
 * <pre>{@code
 * OfferPolicy peace = (situation, partner) ->
 *     Ruling.yes(Agreement.of(partner, Terms.nonAggression(situation.power(), partner)), "We offer peace to all.");
 * }</pre>
 */
@FunctionalInterface
public interface OfferPolicy {
  /**
   * The terms of the first agreement selected are suggested, unless they clash with other promises
   * or the press level cannot say them. A yes enters them in the table with its strength.
   */
  Selection<Agreement> select(Situation situation, Power partner);

  /** The deal that is worth most: peace, an alliance, or a plan for this season. */
  static OfferPolicy standard() {
    return new StandardOfferPolicy();
  }
}

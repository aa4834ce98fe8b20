package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardPartnerPolicy;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;
import java.util.List;

/**
 * Decides whom to approach. In each round of talk it is asked again and again, without the powers
 * already approached, until it selects none.
 *
 * <pre>{@code
 * PartnerPolicy notTurkey = (situation, powers) ->
 *     PartnerPolicy.standard().select(situation, powers.stream().filter(it -> !it.equals(TURKEY)).toList());
 * }</pre>
 */
@FunctionalInterface
public interface PartnerPolicy {
  /** The first power selected is approached, with what the {@link OfferPolicy} selects. */
  Selection<Power> select(Situation situation, List<Power> powers);

  /** Allies in their turn, and then the neighbour with which peace is worth most. */
  static PartnerPolicy standard() {
    return new StandardPartnerPolicy();
  }
}

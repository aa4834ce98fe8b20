package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardBreakPolicy;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Selection;

/**
 * Decides whether to keep a deal. It is asked when a season opens, about all that is agreed with
 * each ally, and before a yes that the Diplomat does not mean.
 *
 * <pre>{@code
 * BreakPolicy faithful = (situation, agreement) -> Ruling.no(agreement, "We keep our word.");
 * }</pre>
 */
@FunctionalInterface
public interface BreakPolicy {
  /**
   * The terms of the first agreement selected are given up: all of them to end the deal, or some to
   * change it. To select none is to keep it. The {@link DisclosurePolicy} then decides whether the
   * ally is told.
   */
  Selection<Agreement> select(Situation situation, Agreement agreement);

  /** Breaks when that gains more than loyalty, the deal's strength and trust in the ally demand. */
  static BreakPolicy standard() {
    return new StandardBreakPolicy();
  }
}

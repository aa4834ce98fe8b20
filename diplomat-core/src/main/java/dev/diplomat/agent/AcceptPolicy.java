package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardAcceptPolicy;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Selection;

/**
 * Decides whether to accept a suggestion that can be carried out, and whose promise is believed.
 *
 * <pre>{@code
 * AcceptPolicy wary = (situation, offered) -> offered.ally().equals(TURKEY)
 *     ? Ruling.no(offered, "We make no deals with Turkey.")
 *     : AcceptPolicy.standard().select(situation, offered);
 * }</pre>
 */
@FunctionalInterface
public interface AcceptPolicy {
  /**
   * To select an agreement with the offered terms is to accept, and to select one with other terms
   * is to counter. To select none is to refuse. With the threshold method, the margin makes the
   * answer strong or weak.
   */
  Selection<Agreement> select(Situation situation, Agreement offered);

  /** Accepts what pays; its score is the deal's worth in centres. */
  static AcceptPolicy standard() {
    return new StandardAcceptPolicy();
  }
}

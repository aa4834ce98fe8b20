package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardBeliefPolicy;
import dev.diplomat.explain.Selection;

/**
 * Decides whom to believe.
 *
 * <pre>{@code
 * BeliefPolicy deaf = (situation, claim) -> claim.kind() == Claim.Kind.REPORT
 *     ? Ruling.no(claim, "We believe only what we see.")
 *     : BeliefPolicy.standard().select(situation, claim);
 * }</pre>
 */
@FunctionalInterface
public interface BeliefPolicy {
  /** To select the claim is to believe it. */
  Selection<Claim> select(Situation situation, Claim claim);

  /** Goes by the source's record, by what it stands to gain, and by what we have seen. */
  static BeliefPolicy standard() {
    return new StandardBeliefPolicy();
  }
}

package dev.diplomat.beliefs.internal;

import dev.diplomat.player.internal.tuning.Tunables;
import org.immutables.value.Value;

/** The numbers of learning by themselves, for beliefs that are kept without an agent. */
@Value.Immutable
public interface BeliefParameters extends LearningParameters {
  /** The values that the library ships with. */
  static BeliefParameters standard() {
    return StandardBeliefParameters.VALUES;
  }

  /** The parameters under the names that they have among the agent's. */
  static Tunables<BeliefParameters> tunables() {
    return StandardBeliefParameters.TUNABLES;
  }
}

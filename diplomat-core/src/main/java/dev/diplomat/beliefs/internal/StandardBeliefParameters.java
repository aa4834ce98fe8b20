package dev.diplomat.beliefs.internal;

import dev.diplomat.player.internal.tuning.Tunables;

/** Apart from {@link BeliefParameters}, since an interface must not initialise its own subclass. */
final class StandardBeliefParameters {
  static final BeliefParameters VALUES = ImmutableBeliefParameters.builder().build();
  static final Tunables<BeliefParameters> TUNABLES =
      new Tunables<>("agent", BeliefParameters.class, VALUES);

  private StandardBeliefParameters() {}
}

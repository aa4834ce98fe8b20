package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunables;

/** Apart from {@link AgentParameters}, since an interface must not initialise its own subclass. */
final class StandardParameters {
  static final AgentParameters VALUES = ImmutableAgentParameters.builder().build();
  static final Tunables<AgentParameters> TUNABLES =
      new Tunables<>("agent", AgentParameters.class, VALUES);

  private StandardParameters() {}
}

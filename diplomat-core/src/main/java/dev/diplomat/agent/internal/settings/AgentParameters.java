package dev.diplomat.agent.internal.settings;

import dev.diplomat.beliefs.internal.LearningParameters;
import dev.diplomat.player.internal.tuning.Tunables;
import org.immutables.value.Value;

/**
 * Every tunable number of the agent. Each is declared in one of the interfaces that it extends. The
 * generated constructor takes them all, and the JVM allows it 127 doubles.
 */
@Value.Immutable
public interface AgentParameters
    extends AcceptParameters,
        BreakParameters,
        BudgetParameters,
        DrawParameters,
        LearningParameters,
        MenaceParameters,
        OfferParameters,
        PeaceParameters,
        StrategyParameters,
        TrustParameters {
  /** The values that the library ships with. */
  static AgentParameters standard() {
    return StandardParameters.VALUES;
  }

  /** The parameters by name, such as {@code agent.talkShare}. */
  static Tunables<AgentParameters> tunables() {
    return StandardParameters.TUNABLES;
  }
}

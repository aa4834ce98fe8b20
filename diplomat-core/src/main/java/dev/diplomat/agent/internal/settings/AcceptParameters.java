package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whether to accept a suggestion, and how firmly. */
public interface AcceptParameters {
  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "A deal that falls short by less gets a weak yes")
  default double nearMiss() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "A deal that passes by more gets a strong yes")
  default double handsomeMargin() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Weight of the one season of a pact that a search sees")
  default double seasonOfPeaceWeight() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of its worth that a pact loses by ending this year")
  default double earlyEndCost() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Cost of staying for good out of a centre not yet ours")
  default double forswornCenterCost() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "What a deal that we cannot afford to try is taken to lose")
  default double untriedCost() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Cost of a clash with other promises at loyalty 0")
  default double leastScruple() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 20, meaning = "How that cost grows with loyalty")
  default double scruplePerLoyalty() {
    return 6.0;
  }
}

package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whether to keep a deal. */
public interface BreakParameters {
  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "What a breach must gain at loyalty 0")
  default double leastBreakGain() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "How that grows with loyalty")
  default double breakGainPerLoyalty() {
    return 1.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Most that a stab is taken to gain before it is searched")
  default double richestStab() {
    return 2.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 1.5, meaning = "Share of a stab's gain that is expected to last")
  default double lastingStabShare() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 9, meaning = "Centres from victory at which one stab may win")
  default int lastStep() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "What a change must gain, as a share of what a breach must")
  default double changeShare() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 20, meaning = "Seasons for which a traitor is fought and disbelieved")
  default int grudgeSeasons() {
    return 5;
  }
}

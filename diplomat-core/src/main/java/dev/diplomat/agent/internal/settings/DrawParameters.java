package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whether to settle for a draw. */
public interface DrawParameters {
  @Value.Default
  @Tunable(min = 1, max = 40, meaning = "Seasons of deadlock after which even the leader gives up")
  default double patience() {
    return 12.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "Weight of our distance behind the leader")
  default double distanceWeight() {
    return 2.0;
  }
}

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
  @Tunable(min = 0, max = 1, meaning = "Chance that an open game ends without a winner")
  default double usualDrawChance() {
    return 0.3;
  }

  @Value.Default
  @Tunable(
      min = 1,
      max = 18,
      meaning = "Centres from victory within which a draw grows less likely")
  default double lastStretch() {
    return 6.0;
  }

  @Value.Default
  @Tunable(min = 0.5, max = 6, meaning = "How steeply a chance of winning grows towards victory")
  default double leadSteepness() {
    return 2.5;
  }

  @Value.Default
  @Tunable(min = 0.1, max = 10, meaning = "Centres with which survival is as likely as not")
  default double precariousSize() {
    return 2.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of a draw that it gives up to play an open game on")
  default double willToPlay() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0.01, max = 1, meaning = "Share of a draw that it gives up to end a deadlock")
  default double weariness() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of its patience after which it proposes a draw")
  default double proposalDeadlock() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "A leader's chance of winning from which it proposes a draw")
  default double proposalDanger() {
    return 0.6;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "Share of a win's centres below which a leader leaves the game young")
  default double youngGameShare() {
    return 0.6;
  }

  @Value.Default
  @Tunable(
      min = 1,
      max = 18,
      meaning = "A leader so many times our size ends our hopes in a young game")
  default double hopelessRatio() {
    return 4.0;
  }
}

package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** What lasting peace is worth, in centres. */
public interface PeaceParameters {
  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Weight of what the net expects of a peace")
  default double learnedPeaceWeight() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "Centres won for each unit of front at overwhelming odds")
  default double warYield() {
    return 1.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "What an even war loses both sides, measured as odds")
  default double warFriction() {
    return 0.2;
  }

  @Value.Default
  @Tunable(
      min = 0.05,
      max = 2,
      meaning = "Share of its units with a target below which a power is hemmed in")
  default double leastRoom() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that neighbours of unknown relation are at war")
  default double usualWar() {
    return 0.65;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that a first offer of peace is taken up")
  default double welcomeChance() {
    return 0.45;
  }

  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "Cost of a peace that leaves nowhere to grow")
  default double confinementCost() {
    return 2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Cost of each unit that is likely to turn on us")
  default double exposureCost() {
    return 0.04;
  }

  @Value.Default
  @Tunable(min = 0, max = 12, meaning = "Cost of peace with a power that is about to win")
  default double menaceCost() {
    return 4.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 8, meaning = "Worth of peace with one that could help to stop a menace")
  default double rallyWorth() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "How much a menace counts when it is first noticed")
  default double leastAlarm() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "Cost of peace with a power that we are pledged against")
  default double pledgeCost() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Worth of a whim for or against a power")
  default double likingWorth() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 1.5, meaning = "Worth of an occupied centre that peace gives back")
  default double occupiedCenterWorth() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "How far aggression lowers the worth of peace")
  default double temperamentCost() {
    return 1.5;
  }
}

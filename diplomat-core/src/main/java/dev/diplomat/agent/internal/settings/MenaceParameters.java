package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** When a leader or a pair is a danger to all, and who is whose neighbour. */
public interface MenaceParameters {
  @Value.Default
  @Tunable(min = 0.3, max = 0.95, meaning = "Share of the victory count that makes a runaway")
  default double runawayShare() {
    return 0.65;
  }

  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "Centres by which a runaway leads the second")
  default int leastLead() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0.5, max = 2, meaning = "Share of the victory count that makes a pair a menace")
  default double dangerousPairShare() {
    return 0.85;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Warmth from which two powers count as a pair")
  default double firmFriendship() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "Units of front that make two powers neighbours")
  default double leastContact() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "What a unit two moves from a centre counts for")
  default double bearingAtTwo() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "What a unit three moves from a centre counts for")
  default double bearingAtThree() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "What a unit four moves from a centre counts for")
  default double bearingAtFour() {
    return 0.05;
  }
}

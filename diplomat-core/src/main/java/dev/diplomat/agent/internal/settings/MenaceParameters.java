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

  @Value.Default
  @Tunable(min = 0.5, max = 1, meaning = "Share of the victory count from which all must unite")
  default double pressingShare() {
    return 0.75;
  }

  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "Worth of peace with a power that must unite with us")
  default double unityWorth() {
    return 4.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "Worth to us of a centre lost by a leader that close")
  default double pressingHostility() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "What we give up to follow a joint plan against it")
  default double standWorth() {
    return 1.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.6, meaning = "Share of the budget for finding that plan")
  default double standShare() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 1, max = 5, meaning = "Moves from its units within which ours get joint orders")
  default int standDepth() {
    return 2;
  }
}

package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** The numbers that say which plans, and which changes to them, are tried. */
public interface ProposalParameters {
  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "In centres: the look of a step toward the action")
  default double perStepNearer() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "In centres: the look of entering or guarding a centre")
  default double centerBonus() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "In centres: the look of taking a centre in the fall")
  default double fallCaptureBonus() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "In centres: the cost of each convoying fleet")
  default double convoyHandicap() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0.02, max = 2, meaning = "How evenly moves are drawn for a first plan")
  default double likelyTemperature() {
    return 0.11;
  }

  @Value.Default
  @Tunable(min = 0.05, max = 5, meaning = "How evenly moves are drawn for a change")
  default double broadTemperature() {
    return 0.55;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "In centres: an attack, for each unit of aggression")
  default double attackBonus() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.6, meaning = "A draw below this changes an order to a support")
  default double supportBelow() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.8, meaning = "Else, below this, a mover and its supporter swap")
  default double swapBelow() {
    return 0.27;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that two own units may go to one place")
  default double selfBounceChance() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that a displaced mover supports the new one")
  default double yieldChance() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that a new move asks for supports")
  default double rallyChance() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that a unit gives the support asked for")
  default double joinChance() {
    return 0.7;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Chance that a unit follows into the place left")
  default double followChance() {
    return 0.25;
  }
}

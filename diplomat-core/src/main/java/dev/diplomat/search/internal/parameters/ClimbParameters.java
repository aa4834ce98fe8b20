package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** The numbers that share out the budget and stop a climb. */
public interface ClimbParameters {
  @Value.Default
  @Tunable(min = 5, max = 200, meaning = "Repeated changes in a row that end a climb")
  default int patience() {
    return 40;
  }

  @Value.Default
  @Tunable(min = 1, max = 30, meaning = "Restarts that may end at a known plan")
  default int mostSummitsRepeated() {
    return 6;
  }

  @Value.Default
  @Tunable(min = 0.1, max = 3, meaning = "Standard errors by which a change may trail and go on")
  default double caution() {
    return 0.65;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "In centres: a rare gain that no world has shown yet")
  default double unseenSwing() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.9, meaning = "Chance that a change copies from another plan")
  default double borrowChance() {
    return 0.08;
  }

  @Value.Default
  @Tunable(min = 3, max = 32, meaning = "Most plans measured at the end")
  default int mostFinalists() {
    return 8;
  }

  @Value.Default
  @Tunable(min = 0.01, max = 0.33, meaning = "Share of the budget for measuring the finalists")
  default double finalShare() {
    return 0.12;
  }

  @Value.Default
  @Tunable(min = 0.1, max = 0.8, meaning = "Share of the climbing done by the first climbs")
  default double firstClimbsShare() {
    return 0.4;
  }

  @Value.Default
  @Tunable(min = 1, max = 6, meaning = "Most rounds of climbs after the first")
  default int mostRefinements() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0.5, max = 6, meaning = "Worlds in the second climbs, over those in the first")
  default double refinementWorlds() {
    return 1.5;
  }

  @Value.Default
  @Tunable(min = 1, max = 6, meaning = "Growth of the worlds in each further round")
  default double worldGrowth() {
    return 3.0;
  }

  @Value.Default
  @Tunable(min = 1, max = 32, meaning = "Most sets of retreats or builds measured")
  default int mostChoiceFinalists() {
    return 6;
  }

  @Value.Default
  @Tunable(min = 1, max = 20, meaning = "Starts of the search for retreats or builds")
  default int choiceStarts() {
    return 5;
  }
}

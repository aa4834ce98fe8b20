package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whether to accept a suggestion, and how firmly. */
public interface AcceptParameters {
  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "A deal that falls short by less gets a weak no")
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
    return 0.45;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of its worth that a pact loses by ending this year")
  default double earlyEndCost() {
    return 0.5;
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

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Worth of being free to enter a centre next door")
  default double centerAccess() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "The same for a province that is no centre")
  default double provinceAccess() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Worth of a fair deal that keeps a border quiet")
  default double calmBorderWorth() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Cost of each term that is aimed at us")
  default double harmCost() {
    return 1.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Most that other terms may cost in return for peace")
  default double mostPaidForPeace() {
    return 0.8;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Cost of promising a unit for a later season")
  default double laterDeedCost() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Worth of help into a centre next season, if it is given")
  default double laterHelpWorth() {
    return 0.45;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Cost of each order that a rival gets to know")
  default double toldOrderCost() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 6, meaning = "Other deals that are tried in place of a refused one")
  default int mostCountersTried() {
    return 3;
  }
}

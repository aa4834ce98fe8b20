package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whom to approach, and with what. */
public interface OfferParameters {
  @Value.Default
  @Tunable(min = -1, max = 2, meaning = "What a new pact must be worth, in centres")
  default double leastPeaceWorth() {
    return -0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Weight of a partner's regard for us")
  default double partnerRegardWeight() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Cost to a partner of each offer that it passed over")
  default double rebuffCost() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Weight of being a menace, in naming a common enemy")
  default double enemyDangerWeight() {
    return 2.0;
  }

  @Value.Default
  @Tunable(min = 1, max = 12, meaning = "Most seasons between offers to a power that refuses")
  default int longestPause() {
    return 4;
  }

  @Value.Default
  @Tunable(min = 0, max = 12, meaning = "Seasons after the end of a pact before we offer another")
  default int coolingOff() {
    return 4;
  }

  @Value.Default
  @Tunable(min = 0.001, max = 0.5, meaning = "Gain below which a deal is not worth making")
  default double noticeableGain() {
    return 0.08;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "What an ally gives up for each centre that the other gains")
  default double favorShare() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 1, max = 30, meaning = "Joint plans that are tried with one ally")
  default int mostPlansTried() {
    return 5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Strength of a deal for one season that gains nothing")
  default double leastPlanStrength() {
    return 0.3;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "An ally less loyal than this is offered a bounce, not a DMZ")
  default double bounceLoyalty() {
    return 0.7;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 3,
      meaning = "Weight of what a rival that trusts a feigned yes loses to us")
  default double surpriseWeight() {
    return 1;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 2,
      meaning = "What a deal about the border must be worth for us to offer it")
  default double leastBorderWorth() {
    return 0.2;
  }
}

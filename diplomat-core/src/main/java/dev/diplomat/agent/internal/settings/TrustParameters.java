package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** Whom to believe, and what to disclose. */
public interface TrustParameters {
  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Credence from which a promise is believed")
  default double crediblePromise() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Weight of what keeping a promise brings its giver")
  default double promiseGainWeight() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Weight of the giver's regard for us")
  default double promiseRegardWeight() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Credence lost by a recent betrayal")
  default double betrayalDisbelief() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1.5, meaning = "Credence from which a report is believed")
  default double credibleReport() {
    return 0.55;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Weight of a report's fit with our beliefs")
  default double reportFitWeight() {
    return 0.4;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.5, meaning = "Weight of how firmly a report is made")
  default double convictionWeight() {
    return 0.05;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "What a deceit brings where no search can say")
  default double pettyDeceitGain() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "What denying a hostile plan brings")
  default double denialGain() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "By how much loyalty may outweigh the gain of a deceit")
  default double deceitSlack() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Credence lost for each further power accused without cause")
  default double accusationDisbelief() {
    return 0.2;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "Credence lost by a charge against our ally that nothing bears out")
  default double wedgeDisbelief() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Credence lost by calling a traitor one who attacked nobody")
  default double slanderDisbelief() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Credence lost by a rival who announces its own orders")
  default double bluffDisbelief() {
    return 0.25;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "Loyalty from which an ally is told orders that are our affair")
  default double confidingLoyalty() {
    return 0.75;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "What a rumour brings for each unit of the pair that bears on us")
  default double rumorGainPerUnit() {
    return 0.12;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "Fit with our beliefs beyond which an answer is given firmly")
  default double certainFit() {
    return 0.5;
  }
}

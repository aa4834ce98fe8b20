package dev.diplomat.beliefs.internal;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** How much each event counts as evidence. The unit is one season's good conduct. */
public interface LearningParameters {
  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Loyalty of a stranger")
  default double assumedLoyalty() {
    return 0.7;
  }

  @Value.Default
  @Tunable(min = 0.1, max = 20, meaning = "Seasons of evidence that an assumption is worth")
  default double assumptionWeight() {
    return 2.0;
  }

  @Value.Default
  @Tunable(
      min = 0.1,
      max = 20,
      meaning = "Well-tested powers that an assumption about all is worth")
  default double usualWeight() {
    return 3.0;
  }

  @Value.Default
  @Tunable(min = 0.01, max = 5, meaning = "Less evidence leaves a relation unknown")
  default double leastRelationEvidence() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 20, meaning = "Evidence of disloyalty in a broken promise")
  default double breachEvidence() {
    return 4.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of loyalty in a promise kept when tempted")
  default double temptedEvidence() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of loyalty in a promise kept at no cost")
  default double untemptedEvidence() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of loyalty in a report that is borne out")
  default double trueReportEvidence() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of disloyalty in a report that is refuted")
  default double falseReportEvidence() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of enmity in an attack")
  default double attackEvidence() {
    return 1.0;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of friendship in a support or a convoy")
  default double helpEvidence() {
    return 1.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "Evidence of friendship in an attack not made")
  default double restraintEvidence() {
    return 0.2;
  }

  @Value.Default
  @Tunable(min = 1, max = 12, meaning = "Seasons for which a report waits to be tested")
  default int reportSeasons() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of the evidence on loyalty that outlasts a season")
  default double loyaltyRetention() {
    return 0.97;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "The same for risk and aggression")
  default double traitRetention() {
    return 0.9;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "The same for a power's regard for us")
  default double regardRetention() {
    return 0.8;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "The same for relations")
  default double friendshipRetention() {
    return 0.7;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 5,
      meaning = "Evidence of disloyalty in telling of a war that never comes")
  default double idleAlarmEvidence() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of restraint that counts as friendship")
  default double truceShare() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of a power's conduct to us that counts as its regard")
  default double shownRegardShare() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "Evidence of regard for us in a promise that we kept")
  default double keptWordRegard() {
    return 0.5;
  }
}

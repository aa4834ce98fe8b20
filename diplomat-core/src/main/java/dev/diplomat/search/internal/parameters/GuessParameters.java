package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** The numbers that shape the guesses at the other powers' orders. */
public interface GuessParameters {
  @Value.Default
  @Tunable(min = 0.05, max = 0.7, meaning = "Share of the budget spent on guessing")
  default double guessShare() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0.01, max = 1, meaning = "Effort for a unit of a distant power; a near one has 1")
  default double distantWeight() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.95, meaning = "Largest share of guesses that repeat past orders")
  default double mostHabitual() {
    return 0.85;
  }

  @Value.Default
  @Tunable(min = 2, max = 256, meaning = "Most best responses found for each power")
  default int mostAnswers() {
    return 64;
  }

  @Value.Default
  @Tunable(min = 2, max = 30, meaning = "Best responses are the root of the budget over this")
  default double answerDivisor() {
    return 7.5;
  }

  @Value.Default
  @Tunable(min = 0.1, max = 3, meaning = "Plain plans to start from, for each best response")
  default double plainPlans() {
    return 0.75;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 8,
      meaning = "Further plain plans for a power that has not played cleverly")
  default double plainPlansIfDull() {
    return 2;
  }

  @Value.Default
  @Tunable(min = 0.3, max = 4, meaning = "Scales the worlds that a best response is found in")
  default double answerWorlds() {
    return 1.6;
  }

  @Value.Default
  @Tunable(min = 0.05, max = 3, meaning = "Effort for a unit of the searching power")
  default double ownWeight() {
    return 0.7;
  }

  @Value.Default
  @Tunable(min = 1, max = 32, meaning = "Guesses at each power's retreats or builds")
  default int choiceGuesses() {
    return 6;
  }

  @Value.Default
  @Tunable(min = 1, max = 20, meaning = "Changes of order assumed before any are seen")
  default int priorChanges() {
    return 3;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 0.95,
      meaning = "Chance of passing over a recalled order for an older one")
  default double olderHabitChance() {
    return 0.6;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.7, meaning = "Share of the guessing that is regret matching")
  default double matchingShare() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0.05, max = 1, meaning = "Share of cases in which a neighbour chooses well")
  default double skill() {
    return 0.92;
  }

  @Value.Default
  @Tunable(min = 0.05, max = 1, meaning = "The same, as neighbours think of the searching power")
  default double ownSkill() {
    return 0.25;
  }

  @Value.Default
  @Tunable(min = 0, max = 8, meaning = "Most past phases from which a neighbour's play is judged")
  default int phasesStudied() {
    return 5;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "How far a neighbour's past aggression is expected to go on")
  default double lastingAggression() {
    return 0.4;
  }
}

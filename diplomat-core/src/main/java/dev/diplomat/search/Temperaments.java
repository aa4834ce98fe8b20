package dev.diplomat.search;

import dev.diplomat.rules.Power;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One power's goals and repertoires: a pair for each set of expectations that it might keep. */
final class Temperaments {
  private final Situation situation;
  private final Power power;
  private final Expectations expectations;
  private final Map<Integer, Goal> goals = new HashMap<>();
  private final Map<Integer, Repertoire> repertoires = new HashMap<>();

  Temperaments(Situation situation, int power, Expectations expectations) {
    this.situation = situation;
    this.power = situation.index.power(power);
    this.expectations = expectations;
  }

  /** Whether some orders are required or barred, as against merely liked more or less. */
  boolean isBound(double temptation) {
    if (expectations.countKeptBy(power, temptation) == 0) {
      return false;
    }
    Constraints kept = goal(temptation).constraints;
    return !kept.orders().isEmpty() || !kept.keptOut().isEmpty() || !kept.spared().isEmpty();
  }

  Goal goal(double temptation) {
    return goals.computeIfAbsent(
        expectations.countKeptBy(power, temptation),
        unused ->
            new Goal(
                situation, List.of(power), expectations.keptBy(power, temptation), expectations));
  }

  Repertoire repertoire(double temptation) {
    return repertoires.computeIfAbsent(
        expectations.countKeptBy(power, temptation), unused -> new Repertoire(goal(temptation)));
  }
}

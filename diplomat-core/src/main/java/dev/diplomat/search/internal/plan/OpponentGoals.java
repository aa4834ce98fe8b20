package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.value.Goal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One power's goals and options: a pair for each set of expectations that it might keep. */
final class OpponentGoals {
  private final Situation situation;
  private final Evaluation evaluation;
  private final Power power;
  private final Expected expectations;
  private final Map<Integer, Goal> goals = new HashMap<>();
  private final Map<Integer, MoveOptions> moveOptions = new HashMap<>();

  OpponentGoals(Situation situation, Evaluation evaluation, int power, Expected expectations) {
    this.situation = situation;
    this.evaluation = evaluation;
    this.power = situation.index.power(power);
    this.expectations = expectations;
  }

  /** Whether some orders are required or barred, as against merely liked more or less. */
  boolean isBound(double temptation) {
    if (countKept(temptation) == 0) {
      return false;
    }
    Constraints kept = expectations.keptBy(power, temptation);
    return !kept.orders().isEmpty() || !kept.keptOut().isEmpty() || !kept.spared().isEmpty();
  }

  /** Equal for two temptations exactly when the power keeps to the same expectations. */
  int countKept(double temptation) {
    return expectations.countKeptBy(power, temptation);
  }

  Goal goal(double temptation) {
    return goals.computeIfAbsent(
        countKept(temptation),
        unused ->
            new Goal(
                situation,
                evaluation,
                List.of(power),
                expectations.keptBy(power, temptation),
                expectations));
  }

  MoveOptions moves(double temptation) {
    return moveOptions.computeIfAbsent(
        countKept(temptation), unused -> new MoveOptions(goal(temptation)));
  }
}

package dev.diplomat.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds retreats, builds and disbands: from a sensible plan, swaps one order at a time while that
 * pays.
 */
final class ChoiceSearch {
  private static final int MOST_FINALISTS = 6;

  private final Crew crew;
  private final Trial trial;
  private final Choices choices;
  private final Map<List<Integer>, Double> values = new LinkedHashMap<>();
  private final Simulator simulator;

  ChoiceSearch(Crew crew, Goal goal, Trial trial) {
    this.crew = crew;
    this.trial = trial;
    choices = new Choices(goal.situation, goal.outlooks.get(0).power, goal.constraints);
    simulator = new Simulator(goal, crew.evaluation, trial.cost());
  }

  SearchResult run(int budget) {
    int finalists = Math.max(1, Math.min(MOST_FINALISTS, budget / 3 / trial.cost()));
    int climbing = budget - finalists * trial.cost();
    Dice dice = new Dice(0);
    int[] first = choices.sample(dice);
    for (int start = 0; start < 3; start++) {
      ascend(start == 0 ? first : choices.sample(dice), climbing);
    }
    List<int[]> best =
        values.entrySet().stream()
            .sorted(Comparator.comparingDouble(entry -> -entry.getValue()))
            .limit(finalists)
            .map(entry -> entry.getKey().stream().mapToInt(Integer::intValue).toArray())
            .toList();
    return trial.rank(best.isEmpty() ? List.of(first) : best, simulator.spent());
  }

  private void ascend(int[] start, int budget) {
    int[] plan = start;
    double value = valueOf(plan, budget);
    for (boolean improved = true; improved; ) {
      improved = false;
      for (int slot = choices.required.length; slot < plan.length; slot++) {
        for (int option : choices.options) {
          if (Choices.fits(plan, slot, option)) {
            int[] changed = plan.clone();
            changed[slot] = option;
            double changedValue = valueOf(changed, budget);
            if (changedValue > value) {
              plan = changed;
              value = changedValue;
              improved = true;
            }
          }
        }
      }
    }
  }

  /** The lowest of all values once the budget or the time is spent. */
  private double valueOf(int[] plan, int budget) {
    List<Integer> key = Arrays.stream(plan).sorted().boxed().toList();
    if (!values.containsKey(key)
        && simulator.spent() + trial.cost() <= budget
        && !crew.mustStop()) {
      values.put(key, trial.averageValue(simulator, plan));
    }
    return values.getOrDefault(key, Double.NEGATIVE_INFINITY);
  }
}

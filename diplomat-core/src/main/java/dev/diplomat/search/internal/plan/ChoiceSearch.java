package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.parallel.SearchWorkers;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.Goal;
import dev.diplomat.search.internal.value.Simulator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds retreats, builds and disbands: from a sensible plan, swaps one order at a time while that
 * pays.
 */
public final class ChoiceSearch {
  private final SearchWorkers workers;
  private final int[][] worlds;
  private final SearchParameters parameters;
  private final Choices choices;
  private final Map<List<Integer>, Double> values = new LinkedHashMap<>();
  private final Simulator simulator;

  public ChoiceSearch(SearchWorkers workers, Goal goal, int[][] worlds) {
    this.workers = workers;
    this.worlds = worlds;
    parameters = goal.situation.parameters;
    choices = new Choices(goal.situation, goal.outlooks.get(0).power, goal.constraints);
    simulator = new Simulator(goal, worlds.length);
  }

  public Finalists run(int budget) {
    int finalists =
        Math.max(1, Math.min(parameters.mostChoiceFinalists(), budget / 3 / worlds.length));
    int climbing = budget - finalists * worlds.length;
    SplitMix64 random = new SplitMix64(0);
    int[] first = choices.sample(random);
    for (int start = 0; start < parameters.choiceStarts(); start++) {
      ascend(start == 0 ? first : choices.sample(random), climbing);
    }
    List<int[]> best =
        values.entrySet().stream()
            .sorted(Comparator.comparingDouble(entry -> -entry.getValue()))
            .limit(finalists)
            .map(entry -> entry.getKey().stream().mapToInt(Integer::intValue).toArray())
            .toList();
    return new Finalists(best.isEmpty() ? List.of(first) : best, simulator.spent());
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

  private double averageValue(int[] plan) {
    double sum = 0;
    for (int[] world : worlds) {
      sum += simulator.score(plan, world);
    }
    return sum / worlds.length;
  }

  /** The lowest of all values once the budget or the time is spent. */
  private double valueOf(int[] plan, int budget) {
    List<Integer> key = Arrays.stream(plan).sorted().boxed().toList();
    if (!values.containsKey(key)
        && simulator.spent() + worlds.length <= budget
        && !workers.mustStop()) {
      values.put(key, averageValue(plan));
    }
    return values.getOrDefault(key, Double.NEGATIVE_INFINITY);
  }
}

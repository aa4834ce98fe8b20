package dev.diplomat.search;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parallel.SearchWorkers;
import dev.diplomat.search.internal.plan.Finalists;
import dev.diplomat.search.internal.value.Goal;
import dev.diplomat.search.internal.value.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Measures strategies on the samples that all the answers of a forecast share. */
final class StrategyMeter {
  private final SearchWorkers workers;
  private final Goal goal;
  private final int[][] worlds;
  private final double[] baselines;

  StrategyMeter(SearchWorkers workers, Goal goal, int[][] worlds) {
    this.workers = workers;
    this.goal = goal;
    this.worlds = worlds;
    baselines = new double[goal.powers.size()];
    Arrays.setAll(baselines, member -> goal.baseline(member));
  }

  int[][] worlds() {
    return worlds;
  }

  /** Measures each candidate, and ranks them by their average profit. */
  SearchResult rank(Finalists finalists) {
    List<int[]> candidates = finalists.plans();
    List<int[]> measured = workers.mustStop() ? candidates.subList(0, 1) : candidates;
    List<Strategy> strategies =
        new ArrayList<>(workers.run(measured.size(), 1, (i, stop) -> measure(measured.get(i))));
    strategies.sort(Comparator.comparingDouble(strategy -> -strategy.totalAverage()));
    return new SearchResult(strategies, finalists.spent() + measured.size() * worlds.length);
  }

  Strategy measure(List<Order> orders) {
    return measure(goal.situation.pack(orders), orders);
  }

  Strategy measure(int[] packed) {
    return measure(packed, goal.situation.unpack(packed));
  }

  private Strategy measure(int[] packed, List<Order> orders) {
    BoardIndex index = goal.situation.index;
    Simulator simulator = new Simulator(goal, 0);
    double[] forecasts = new double[index.provinceCount()];
    boolean forecast = false;
    double[][] gains = new double[baselines.length][worlds.length];
    short[] control = new short[index.provinceCount() * index.powerCount()];
    for (int world = 0; world < worlds.length; world++) {
      simulator.play(packed, worlds[world]);
      for (int member = 0; member < baselines.length; member++) {
        gains[member][world] = simulator.valueFor(member) - baselines[member];
      }
      forecast = simulator.addForecasts(forecasts);
      for (int province = 0; province < index.provinceCount(); province++) {
        int controller = Situation.controller(simulator.outcome, province);
        if (controller != KernelState.NONE) {
          control[province * index.powerCount() + controller]++;
        }
      }
    }
    return new Strategy(
        index,
        orders,
        goal.powers,
        Arrays.stream(gains).map(StrategyMeter::profit).toList(),
        worlds.length,
        control,
        forecast ? forecasts : new double[0],
        scenarios(goal.situation, worlds, gains[0]));
  }

  /** Few strategies are asked for theirs, so they are unpacked only then. */
  private static Supplier<List<Scenario>> scenarios(
      Situation situation, int[][] worlds, double[] gains) {
    return () ->
        IntStream.range(0, worlds.length)
            .mapToObj(world -> new Scenario(situation.unpack(worlds[world]), gains[world]))
            .toList();
  }

  private static Profit profit(double[] gains) {
    double least = gains[0];
    double most = gains[0];
    double sum = 0;
    for (double gain : gains) {
      least = Math.min(least, gain);
      most = Math.max(most, gain);
      sum += gain;
    }
    // Rounding must not put the average of equal numbers outside them.
    return new Profit(least, Math.max(least, Math.min(most, sum / gains.length)), most);
  }
}

package dev.diplomat.search.internal.plan;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.plan.Guesses.Guess;
import dev.diplomat.search.internal.value.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Finds how often each guessed plan would be played if all powers chose well among their guesses.
 * In each step every power draws a plan, and each tries all its plans against what the others drew.
 * A plan is then drawn the more often, the more its power regrets not having played it so far. The
 * average of these chances nears an equilibrium.
 */
final class RegretMatching {
  /** The redrawn guesses are this many times as many, so that small chances show. */
  private static final int COPIES = 2;

  /** The different plans that a power chooses among while it keeps one set of expectations. */
  private static final class Choice {
    final Simulator simulator;
    final MoveOptions moves;
    final List<int[]> plans = new ArrayList<>();
    double[] regrets = {};
    double[] chances = {};
    double[] average = {};

    Choice(Simulator simulator, MoveOptions moves) {
      this.moves = moves;
      this.simulator = simulator;
    }

    void offer(int[] plan) {
      if (plans.stream().noneMatch(known -> Arrays.equals(known, plan))) {
        plans.add(plan);
        regrets = new double[plans.size()];
        average = new double[plans.size()];
        chances = new double[plans.size()];
        Arrays.fill(chances, 1.0 / plans.size());
      }
    }

    /** Regrets stay at 0 or above, and later steps count more: both hasten the approach. */
    void learn(int[] world, int step) {
      double[] values = new double[regrets.length];
      double expected = 0;
      for (int i = 0; i < values.length; i++) {
        values[i] = simulator.score(plans.get(i), world) + moves.appeal(plans.get(i));
        expected += chances[i] * values[i];
      }
      double total = 0;
      for (int i = 0; i < values.length; i++) {
        regrets[i] = Math.max(0, regrets[i] + values[i] - expected);
        total += regrets[i];
      }
      for (int i = 0; i < values.length; i++) {
        chances[i] = total > 0 ? regrets[i] / total : chances[i];
        average[i] += (step + 1) * chances[i];
      }
    }

    /** The plan at a point, from 0 to 1, of the running total of some weights. */
    int[] at(double[] weights, double point) {
      double left = 0;
      for (double weight : weights) {
        left += point * weight;
      }
      int i = 0;
      for (; i < weights.length - 1 && left >= weights[i]; i++) {
        left -= weights[i];
      }
      return plans.get(i);
    }
  }

  /** A power that takes part, with the share of cases in which it chooses well. */
  private record Player(int power, double skill, List<Choice> choices, List<Choice> byGuess) {}

  private final List<List<Guess>> guesses;
  private final SplitMix64 random;
  private final List<Player> players = new ArrayList<>();

  RegretMatching(List<List<Guess>> guesses, SplitMix64 random) {
    this.guesses = guesses;
    this.random = random;
  }

  /** Lets a power choose. The others play each of their guesses equally often. */
  void add(int power, OpponentGoals goals, double skill, int budget) {
    Map<Integer, Choice> byKept = new HashMap<>();
    Player player = new Player(power, skill, new ArrayList<>(), new ArrayList<>());
    for (Guess guess : guesses.get(power)) {
      Choice choice =
          byKept.computeIfAbsent(
              goals.countKept(guess.temptation),
              unused -> {
                player.choices.add(
                    new Choice(
                        new Simulator(goals.goal(guess.temptation), budget),
                        goals.moves(guess.temptation)));
                return player.choices.get(player.choices.size() - 1);
              });
      if (!guess.habitual) {
        choice.offer(guess.orders);
      }
      player.byGuess.add(choice);
    }
    players.add(player);
  }

  /** Takes as many steps as fit in the budget, and returns the adjudications made. */
  int run(int budget, BooleanSupplier stop) {
    int cost = 0;
    for (Player player : players) {
      cost += player.choices.stream().mapToInt(choice -> choice.plans.size()).sum();
    }
    int step = 0;
    for (; cost > 0 && step < budget / cost && !stop.getAsBoolean(); step++) {
      int[][] drawn = draw();
      for (Player player : players) {
        int[][] others = drawn.clone();
        others[player.power] = new int[0];
        int[] world = Ints.concat(others);
        for (Choice choice : player.choices) {
          choice.learn(world, step);
        }
      }
    }
    if (step == 0) {
      players.clear();
    }
    return step * cost;
  }

  private int[][] draw() {
    int[][] drawn = new int[guesses.size()][];
    int[] picks = new int[drawn.length];
    for (int power = 0; power < drawn.length; power++) {
      picks[power] = random.below(guesses.get(power).size());
      drawn[power] = guesses.get(power).get(picks[power]).orders;
    }
    for (Player player : players) {
      int pick = picks[player.power];
      if (!guesses.get(player.power).get(pick).habitual && random.chance(player.skill)) {
        Choice choice = player.byGuess.get(pick);
        drawn[player.power] = choice.at(choice.chances, random.fraction());
      }
    }
    return drawn;
  }

  /**
   * The guesses again, each plan about as often as it would be played. Every guess keeps its
   * temptation, so that promises are kept as often as before, and habits keep their share.
   */
  List<List<Guess>> redraw() {
    List<List<Guess>> redrawn = new ArrayList<>(guesses);
    for (Player player : players) {
      List<Guess> own = guesses.get(player.power);
      List<Guess> drawn = new ArrayList<>();
      int[] sequence = random.permutation(COPIES * own.size());
      double offset = random.fraction();
      for (int i = 0; i < sequence.length; i++) {
        Guess guess = own.get(i % own.size());
        Choice choice = player.byGuess.get(i % own.size());
        double point = (sequence[i] + offset) / sequence.length / player.skill;
        boolean stays = guess.habitual || point >= 1;
        drawn.add(stays ? guess : new Guess(choice.at(choice.average, point), guess.temptation));
      }
      redrawn.set(player.power, drawn);
    }
    return redrawn;
  }
}

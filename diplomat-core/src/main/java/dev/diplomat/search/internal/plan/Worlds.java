package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.plan.Guesses.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Draws worlds for a side to play in. A world holds orders for all the units of the other powers.
 */
public final class Worlds {
  private static final int MOST_STARTS = 3;

  private final Guesses guesses;
  private final int side;

  /** By power: its guessed strategies, bent to the expectations. Empty for the side. */
  private final List<List<int[]>> strategies = new ArrayList<>();

  public Worlds(
      Situation situation,
      Evaluation evaluation,
      Guesses guesses,
      int side,
      Expected expectations) {
    this.guesses = guesses;
    this.side = side;
    for (int power = 0; power < situation.index.powerCount(); power++) {
      strategies.add(
          Situation.has(side, power)
              ? List.of()
              : bend(situation, evaluation, power, expectations));
    }
  }

  private List<int[]> bend(
      Situation situation, Evaluation evaluation, int power, Expected expectations) {
    OpponentGoals opponentGoals = new OpponentGoals(situation, evaluation, power, expectations);
    List<int[]> bent = new ArrayList<>();
    for (Guess guess : guesses.byPower().get(power)) {
      boolean bound =
          situation.position.phase().isMovement() && opponentGoals.isBound(guess.temptation);
      bent.add(
          bound
              ? new PlanMaker(opponentGoals.moves(guess.temptation), new SplitMix64(bent.size()))
                  .conform(guess.orders)
              : guess.orders);
    }
    return bent;
  }

  /**
   * Each power's strategies come up equally often. What a seed picks for one power does not depend
   * on the side, so that different questions meet the same opposition.
   */
  public int[][] draw(int count, long seed) {
    int[][][] picks = new int[count][strategies.size()][];
    int[] lengths = new int[count];
    for (int power = 0; power < strategies.size(); power++) {
      List<int[]> own = strategies.get(power);
      SplitMix64 random = new SplitMix64(SplitMix64.mix(seed, power));
      int[] sequence = {};
      for (int world = 0; world < count; world++) {
        if (!own.isEmpty() && world % own.size() == 0) {
          sequence = random.permutation(own.size());
        }
        picks[world][power] = own.isEmpty() ? sequence : own.get(sequence[world % own.size()]);
        lengths[world] += picks[world][power].length;
      }
    }
    int[][] worlds = new int[count][];
    for (int world = 0; world < count; world++) {
      worlds[world] = new int[lengths[world]];
      int filled = 0;
      for (int[] orders : picks[world]) {
        System.arraycopy(orders, 0, worlds[world], filled, orders.length);
        filled += orders.length;
      }
    }
    return worlds;
  }

  /** One of the equally likely strategies of a power outside the side. */
  public int[] drawFor(int power, RandomGenerator random) {
    List<int[]> own = strategies.get(power);
    return own.isEmpty() ? new int[0] : own.get(random.nextInt(own.size()));
  }

  /** Plans to start from: the last, and so the best, of what was guessed for the side itself. */
  List<int[]> guessesForSide(MoveOptions moves, long seed) {
    PlanMaker maker = new PlanMaker(moves, new SplitMix64(seed));
    List<int[]> starts = new ArrayList<>();
    for (int back = 1; back <= MOST_STARTS; back++) {
      int[] plan = new int[moves.size];
      for (int power = 0; power < strategies.size(); power++) {
        List<Guess> own = guesses.found().get(power);
        if (Situation.has(side, power) && own.size() >= back) {
          for (int order : own.get(own.size() - back).orders) {
            plan[moves.unitIn[PackedOrder.province(order)]] = order;
          }
        }
      }
      starts.add(maker.conform(plan));
    }
    return starts;
  }
}

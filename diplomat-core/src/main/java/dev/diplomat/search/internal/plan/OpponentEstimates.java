package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.Simulator;
import java.util.List;

/**
 * How cleverly and how aggressively each power has played lately. Its orders in past phases are
 * compared with plans that merely look sensible, against what the others then did.
 */
final class OpponentEstimates {
  /** How many plain plans each power's orders are compared with, in each phase. */
  private static final int COMPARISONS = 8;

  /** The adjudications for one power and one phase. */
  static final int COST = COMPARISONS + 1;

  // The share of plain plans that are beaten by a player that does not think, and by a search.
  private static final double BEATEN_BY_THE_DULL = 0.5;
  private static final double BEATEN_BY_THE_CLEVER = 0.73;

  /** A search attacks with this much more of its units than plain plans do. */
  private static final double USUAL_EXCESS_OF_ATTACKS = 0.03;

  /** As if each power had been seen to play like a search for so many phases. */
  private static final double PRIOR_PHASES = 1;

  private final Situation now;
  private final Evaluation evaluation;
  private final SearchParameters parameters;

  // By power: the phases looked at, and sums over them.
  private final int[] phases;
  private final double[] beaten;
  private final double[] excessOfAttacks;
  private int spent;

  OpponentEstimates(Situation now, Evaluation evaluation) {
    this.now = now;
    this.evaluation = evaluation;
    parameters = now.parameters;
    phases = new int[now.units.length];
    beaten = new double[phases.length];
    excessOfAttacks = new double[phases.length];
  }

  /** Looks at what some powers, a set of bits, did in the latest {@code count} movement phases. */
  void study(List<Adjudication> history, int powers, int count, SplitMix64 random) {
    int left = count;
    for (int i = history.size() - 1; i >= 0 && left > 0; i--) {
      Adjudication past = history.get(i);
      if (past.before().phase().isMovement()
          && past.before().board().equals(now.position.board())) {
        left--;
        Situation then = new Situation(past.before(), parameters, now.geography);
        for (int power = 0; power < phases.length; power++) {
          if (Situation.has(powers, power) && then.units[power].length > 0) {
            compare(then, past.effectiveOrders(), power, random);
          }
        }
      }
    }
  }

  /** The adjudications made. */
  int spent() {
    return spent;
  }

  /** From 0, for orders no better than plain plans, to 1, for those as good as a search's. */
  double cleverness(int power) {
    double share = withPrior(beaten[power], BEATEN_BY_THE_CLEVER, power);
    double scaled = (share - BEATEN_BY_THE_DULL) / (BEATEN_BY_THE_CLEVER - BEATEN_BY_THE_DULL);
    return Math.max(0, Math.min(1, scaled));
  }

  /** The share of its units by which it has attacked more than a search would; below 0 if less. */
  double aggression(int power) {
    return withPrior(excessOfAttacks[power], USUAL_EXCESS_OF_ATTACKS, power)
        - USUAL_EXCESS_OF_ATTACKS;
  }

  private double withPrior(double sum, double prior, int power) {
    return (sum + PRIOR_PHASES * prior) / (phases[power] + PRIOR_PHASES);
  }

  private void compare(Situation then, List<Order> orders, int power, SplitMix64 random) {
    Power who = then.index.power(power);
    Kernel kernel = new Kernel(then.position.board());
    int[] played = pack(kernel, then, orders, who, true);
    int[] world = pack(kernel, then, orders, who, false);
    OpponentGoals goals = new OpponentGoals(then, evaluation, power, Expected.NONE);
    Simulator simulator = new Simulator(goals.goal(1), COMPARISONS);
    PlanMaker maker = new PlanMaker(goals.moves(1), random);
    double value = simulator.score(played, world);
    double wins = 0;
    double plainAttacks = 0;
    for (int i = 0; i < COMPARISONS; i++) {
      int[] plain = maker.sample();
      wins += (1 + Math.signum(value - simulator.score(plain, world))) / 2;
      plainAttacks += attacks(then, power, plain);
    }
    phases[power]++;
    beaten[power] += wins / COMPARISONS;
    excessOfAttacks[power] +=
        (attacks(then, power, played) - plainAttacks / COMPARISONS) / then.units[power].length;
    spent += simulator.spent();
  }

  private static int[] pack(
      Kernel kernel, Situation then, List<Order> orders, Power power, boolean own) {
    return orders.stream()
        .filter(order -> order.power().equals(power) == own)
        .mapToInt(order -> kernel.pack(then.state, order))
        .toArray();
  }

  /** The units that move, or support a move, into a rival's unit or centre. */
  private static int attacks(Situation then, int power, int[] plan) {
    int count = 0;
    for (int order : plan) {
      if (PackedOrder.isMove(order) || PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_MOVE) {
        int holder = Situation.controller(then.state, PackedOrder.target(order));
        count += holder != MoveOptions.NONE && holder != power ? 1 : 0;
      }
    }
    return count;
  }
}

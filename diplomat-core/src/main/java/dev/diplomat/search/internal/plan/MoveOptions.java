package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.ConvoyRoutes;
import dev.diplomat.search.internal.board.Restrictions;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.Goal;
import dev.diplomat.search.internal.value.Outlook;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The movement orders open to a side under its constraints, and how promising each move looks. A
 * plan is an array of packed orders, one for each of the side's units, as they are numbered here.
 */
final class MoveOptions {
  static final int NONE = KernelState.NONE;

  final Situation situation;
  final int size;

  /** By unit. */
  final int[] provinces;

  /** By province: the side's unit there, or none. */
  final int[] unitIn;

  /** By unit: the order that it must have, or none. */
  final int[] fixed;

  /** The units whose orders are not fixed. */
  final int[] free;

  /** By unit: its holds and moves. The hold, if it may, is the first. */
  final int[][] options;

  /** By unit and option: the units that convoy it. */
  final int[][][] carriers;

  /** By unit: running totals of its options' weights, for likely play and for exploring. */
  final double[][] likely;

  final double[][] broad;

  /** By province: the free units that could support into it. */
  final int[][] supporters;

  /** By province: whether another side could move into it, or stands there. */
  final boolean[] contested;

  /** By unit: the provinces into which it could support. */
  final int[][] reach;

  /**
   * By province: whether a foreign unit there is worth supporting, against a power about to win.
   */
  final boolean[] bulwarks;

  private final SearchParameters parameters;
  private final int side;
  private final double attackBonus;

  MoveOptions(Goal goal) {
    situation = goal.situation;
    parameters = situation.parameters;
    side = goal.side;
    attackBonus =
        parameters.attackBonus()
            * (goal.constraints.aggression() - Constraints.none().aggression());
    KernelState state = situation.state;
    int provinceCount = situation.index.provinceCount();
    provinces =
        IntStream.range(0, provinceCount)
            .filter(p -> Situation.has(side, state.occupant(p)))
            .toArray();
    size = provinces.length;
    unitIn = new int[provinceCount];
    Arrays.fill(unitIn, NONE);
    for (int unit = 0; unit < size; unit++) {
      unitIn[provinces[unit]] = unit;
    }
    contested = new boolean[provinceCount];
    for (int province = 0; province < provinceCount; province++) {
      contested[province] = situation.strongestOutside(side, province) > 0;
    }
    bulwarks = findBulwarks();
    Restrictions restrictions = new Restrictions(situation, side, goal.constraints);
    fixed = new int[size];
    fix(restrictions.required);
    free = IntStream.range(0, size).filter(unit -> fixed[unit] == PackedOrder.NONE).toArray();
    options = new int[size][];
    carriers = new int[size][][];
    likely = new double[size][];
    broad = new double[size][];
    reach = new int[size][];
    for (int unit = 0; unit < size; unit++) {
      listOptions(unit, restrictions);
      weigh(
          unit,
          goal.outlooks.get(
              goal.powers.indexOf(situation.index.power(state.occupant(provinces[unit])))));
    }
    supporters = listSupporters();
  }

  private boolean[] findBulwarks() {
    boolean[] found = new boolean[unitIn.length];
    KernelState state = situation.state;
    for (int leader = 0; leader < situation.units.length; leader++) {
      if (!Situation.has(side, leader)
          && 3 * state.centerCount(leader) >= 2 * situation.position.board().victoryCenters()) {
        for (int province = 0; province < found.length; province++) {
          int occupant = state.occupant(province);
          found[province] |=
              occupant != NONE
                  && occupant != leader
                  && unitIn[province] == NONE
                  && situation.presence[province][leader] > 1;
        }
      }
    }
    return found;
  }

  boolean mayHold(int unit) {
    return !PackedOrder.isMove(options[unit][0]);
  }

  /** What the side's aggression adds to, or takes from, the worth of a plan. */
  double appeal(int[] plan) {
    int attacks = 0;
    for (int unit = 0; attackBonus != 0 && unit < size; unit++) {
      attacks += isAttack(plan[unit]) ? 1 : 0;
    }
    return attackBonus * attacks;
  }

  private boolean isAttack(int order) {
    if (!PackedOrder.isMove(order)) {
      return false;
    }
    int holder = Situation.controller(situation.state, PackedOrder.target(order));
    return holder != NONE && !Situation.has(side, holder);
  }

  /** Fixes the required orders, and then those without which they would make no sense. */
  private void fix(int[] required) {
    for (int order : required) {
      fixIfFree(PackedOrder.province(order), order);
    }
    for (int order : required) {
      PackedOrder.Kind kind = PackedOrder.kind(order);
      int subject = PackedOrder.subject(order);
      if (fixed[unitIn[PackedOrder.province(order)]] != order) {
        continue;
      }
      if (kind == PackedOrder.Kind.SUPPORT_MOVE && unitIn[subject] != NONE) {
        fixIfFree(subject, moveSupportedBy(order));
      } else if (kind == PackedOrder.Kind.CONVOY) {
        fixIfFree(subject, PackedOrder.moveByConvoy(subject, PackedOrder.target(order)));
      } else if (kind == PackedOrder.Kind.SUPPORT_HOLD) {
        fixIfFree(subject, PackedOrder.hold(subject));
      }
    }
    for (int order : fixed.clone()) {
      int from = PackedOrder.province(order);
      int to = PackedOrder.target(order);
      if (PackedOrder.isMove(order) && goesBySea(order)) {
        int[] route =
            convoysFrom(
                    from,
                    fleet ->
                        fixed[fleet] == PackedOrder.NONE
                            || fixed[fleet] == PackedOrder.convoy(provinces[fleet], from, to))
                .routeTo(to);
        Arrays.stream(route).forEach(sea -> fixIfFree(sea, PackedOrder.convoy(sea, from, to)));
      }
    }
  }

  /** {@code available} is asked about the side's fleets, by their number. */
  private ConvoyRoutes convoysFrom(int army, IntPredicate available) {
    return new ConvoyRoutes(
        situation.geography,
        situation.state,
        army,
        sea -> unitIn[sea] != NONE && available.test(unitIn[sea]));
  }

  boolean goesBySea(int move) {
    return PackedOrder.kind(move) == PackedOrder.Kind.MOVE_BY_CONVOY
        || !situation.index.reaches(
            situation.state.unitNode(PackedOrder.province(move)), PackedOrder.target(move));
  }

  private int moveSupportedBy(int support) {
    int from = PackedOrder.subject(support);
    int move = PackedOrder.moveByConvoy(from, PackedOrder.target(support));
    for (int node : situation.geography.steps[situation.state.unitNode(from)]) {
      if (node == PackedOrder.destination(support)) {
        return PackedOrder.move(from, node);
      }
      move =
          situation.index.provinceOf(node) == PackedOrder.target(support)
              ? PackedOrder.move(from, node)
              : move;
    }
    return move;
  }

  private void fixIfFree(int province, int order) {
    if (unitIn[province] != NONE && fixed[unitIn[province]] == PackedOrder.NONE) {
      fixed[unitIn[province]] = order;
    }
  }

  private void listOptions(int unit, Restrictions restrictions) {
    BoardIndex index = situation.index;
    int from = provinces[unit];
    int node = situation.state.unitNode(from);
    int power = situation.state.occupant(from);
    int[] steps = situation.geography.steps[node];
    int[] orders = new int[steps.length + index.provinceCount() + 1];
    int[][] routes = new int[orders.length][];
    int count = 1;
    for (int to : steps) {
      if (restrictions.mayEnter(power, index.provinceOf(to))) {
        orders[count++] = PackedOrder.move(from, to);
      }
    }
    orders[0] = PackedOrder.hold(from);
    int first = count > 1 && restrictions.mustLeave(from) ? 1 : 0;
    Arrays.fill(routes, 0, count, new int[0]);
    if (!index.isFleet(node)) {
      ConvoyRoutes convoys = convoysFrom(from, fleet -> fixed[fleet] == PackedOrder.NONE);
      for (int to : convoys.landings()) {
        if (!index.reaches(node, to) && restrictions.mayEnter(power, to)) {
          routes[count] = Arrays.stream(convoys.routeTo(to)).map(sea -> unitIn[sea]).toArray();
          orders[count++] = PackedOrder.moveByConvoy(from, to);
        }
      }
    }
    options[unit] = Arrays.copyOfRange(orders, first, count);
    carriers[unit] = Arrays.copyOfRange(routes, first, count);
    reach[unit] =
        first > 0 ? new int[0] : Arrays.stream(steps).map(index::provinceOf).distinct().toArray();
  }

  private void weigh(int unit, Outlook outlook) {
    int count = options[unit].length;
    double[] looks = new double[count];
    double best = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int order = options[unit][i];
      int node =
          PackedOrder.isMove(order)
              ? PackedOrder.destination(order)
              : situation.state.unitNode(provinces[unit]);
      int province = situation.index.provinceOf(node);
      double prize =
          situation.settlesCenters ? parameters.fallCaptureBonus() : parameters.centerBonus();
      looks[i] =
          parameters.perStepNearer() * outlook.nearness[node]
              + (outlook.wants(province)
                  ? prize
                  : parameters.centerBonus() * outlook.threatTo(province))
              + (isAttack(order) ? attackBonus : 0)
              - parameters.convoyHandicap() * carriers[unit][i].length;
      best = Math.max(best, looks[i]);
    }
    likely[unit] = runningTotals(looks, best, parameters.likelyTemperature());
    broad[unit] = runningTotals(looks, best, parameters.broadTemperature());
  }

  private static double[] runningTotals(double[] looks, double best, double temperature) {
    double[] totals = new double[looks.length];
    double total = 0;
    for (int i = 0; i < looks.length; i++) {
      total += StrictMath.exp((looks[i] - best) / temperature);
      totals[i] = total;
    }
    return totals;
  }

  private int[][] listSupporters() {
    int[][] able = new int[unitIn.length][0];
    for (int unit : free) {
      for (int province : reach[unit]) {
        able[province] = Arrays.copyOf(able[province], able[province].length + 1);
        able[province][able[province].length - 1] = unit;
      }
    }
    return able;
  }
}

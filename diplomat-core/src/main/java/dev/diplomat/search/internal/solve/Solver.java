package dev.diplomat.search.internal.solve;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Season;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.Restrictions;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Finds and checks sure orders in one position, on one thread and within one budget. A yes is a
 * proof. A no may also mean that the budget ran out, or that the position is too large.
 *
 * <pre>{@code
 * Solver solver = Solver.of(position, 2_000);
 * Aim stopFrance = Aim.deny(position, List.of(AUSTRIA, GERMANY), FRANCE);
 * Optional<List<Order>> line = solver.sureOrders(stopFrance, Constraints.none(), List.of());
 * }</pre>
 */
public final class Solver {
  /** Where many falls must be solved, a hard one is given up at this share of what is left. */
  private static final double SHARE_OF_ONE_FALL = 0.25;

  private final Situation situation;
  private final Kernel kernel;
  private final Effort effort;

  Solver(Situation situation, int budget, BooleanSupplier stop) {
    this.situation = situation;
    kernel = new Kernel(situation.position.board());
    effort = new Effort(kernel, budget, stop);
  }

  public static Solver of(Position position, int budget) {
    return new Solver(new Situation(position), budget, () -> false);
  }

  /**
   * Orders for all the units of the aim's side that are sure of it. The constraints bind every
   * power of the side, but its powers may enter one another's centres.
   *
   * @param start orders to keep as close to as may be; a unit without one holds
   */
  public Optional<List<Order>> sureOrders(Aim aim, Constraints constraints, List<Order> start) {
    Restrictions restrictions = Restrictions.forDefence(situation, aim.side(), constraints);
    int[] first =
        whole(
            aim, ImmutableList.<Order>builder().addAll(start).addAll(constraints.orders()).build());
    return solve(aim, restrictions, List.of(first)).map(situation::unpack);
  }

  /** Whether the side's orders among these are sure of an aim. A unit without one holds. */
  public boolean isSure(Aim aim, List<Order> orders) {
    return isSure(aim, whole(aim, orders));
  }

  /**
   * Orders of the opponents that defeat ours, holds left out. In the fall the kernel has shown that
   * the aim is then missed; earlier, that no proof of it remains. Not for a line.
   */
  public Optional<List<Order>> defeatingReply(Aim aim, List<Order> orders) {
    int[] plan = whole(aim, orders);
    Optional<IntPredicate> among =
        isOneMove(aim)
            ? oneMove(aim, Restrictions.none(situation)).map(move -> move.dangerousOrders(plan))
            : year(aim).map(year -> order -> true);
    return among
        .filter(unused -> aim.kind() != Aim.Kind.LINE)
        .map(
            wanted ->
                new YearSolver(situation, kernel, aim, effort, SHARE_OF_ONE_FALL)
                    .refutation(plan, wanted))
        .map(
            reply ->
                Arrays.stream(reply)
                    .filter(it -> PackedOrder.kind(it) != PackedOrder.Kind.HOLD)
                    .toArray())
        .map(situation::unpack);
  }

  /** The side's legal orders among some, and in a movement phase holds for its other units. */
  private int[] whole(Aim aim, List<Order> orders) {
    Map<Integer, Integer> byUnit = new TreeMap<>();
    if (situation.state.kind() == Phase.Kind.MOVEMENT) {
      for (int unit :
          Front.provincesOf(situation.state, situation.index.provinceCount(), aim.side())) {
        byUnit.put(unit, PackedOrder.hold(unit));
      }
    }
    for (Order order : orders) {
      int packed = kernel.pack(situation.state, order);
      if (Situation.has(aim.side(), situation.index.number(order.power()))
          && PackedOrder.kind(packed) != PackedOrder.Kind.WAIVE
          && kernel.isLegal(situation.state, packed)) {
        byUnit.put(PackedOrder.province(packed), packed);
      }
    }
    return Ints.toArray(byUnit.values());
  }

  /** How many adjudications it has made. */
  public int spent() {
    return effort.adjudications();
  }

  /** Does some work on a share of the budget that is left. */
  <T> T within(double share, Supplier<T> work) {
    return effort.within(share, work);
  }

  /** Packed orders for the aim's side that are sure of it, and close to one of the starts. */
  Optional<int[]> solve(Aim aim, Restrictions restrictions, List<int[]> starts) {
    if (isOneMove(aim)) {
      return oneMove(aim, restrictions)
          .map(move -> move.repair(starts.stream().map(move::planOf).toList()));
    }
    return year(aim).map(year -> year.solve(starts, restrictions::allow));
  }

  /** Whether some packed orders, one for each unit of the aim's side, are sure of it. */
  boolean isSure(Aim aim, int[] orders) {
    if (isOneMove(aim)) {
      return oneMove(aim, Restrictions.none(situation))
          .filter(move -> move.isSureAsGiven(orders))
          .isPresent();
    }
    return year(aim).filter(year -> year.isSure(orders)).isPresent();
  }

  /**
   * One power's orders in a sure plan for several. Its units that the plan does not need take the
   * orders that it would prefer, if the plan stays sure.
   */
  int[] ownPart(Aim aim, int[] joint, int power, int[] preferred) {
    int[] own = ordersOf(power, joint);
    PlanRepair move = oneMove(aim, Restrictions.none(situation)).orElseThrow();
    int[] free = Arrays.stream(preferred).filter(order -> move.isAside(order, joint)).toArray();
    int[] mixed = move.planOf(Ints.concat(joint, free));
    return move.isSureAsGiven(mixed) ? ordersOf(power, mixed) : own;
  }

  private int[] ordersOf(int power, int[] plan) {
    return Arrays.stream(plan)
        .filter(order -> situation.state.occupant(PackedOrder.province(order)) == power)
        .toArray();
  }

  /** For each plan: in how many of some worlds it leaves the aim sure. */
  int[] countSure(Aim aim, List<int[]> plans, int[][] worlds) {
    YearSolver year = new YearSolver(situation, kernel, aim, effort, 1);
    int[] counts = new int[plans.size()];
    for (int i = 0; i < counts.length * worlds.length; i++) {
      // Each case gets an equal share, or the first plan would be favoured.
      int[] plan = plans.get(i % counts.length);
      int[] world = worlds[i / counts.length];
      double share = 1.0 / (counts.length * worlds.length - i);
      counts[i % counts.length] += effort.within(share, () -> year.isSure(plan, world)) ? 1 : 0;
    }
    return counts;
  }

  /** False if it is plain that the aim is met whatever we order. */
  boolean isInDoubt(Aim aim) {
    return !isOneMove(aim)
        || oneMove(aim, Restrictions.none(situation)).filter(PlanRepair::isInDoubt).isPresent();
  }

  private boolean isOneMove(Aim aim) {
    return situation.state.kind() == Phase.Kind.MOVEMENT
        && (aim.kind() == Aim.Kind.LINE || situation.state.season() == Season.FALL);
  }

  private Optional<PlanRepair> oneMove(Aim aim, Restrictions restrictions) {
    return Front.fits(situation.state, situation.index.powerCount(), aim.side())
        ? Optional.of(
            new PlanRepair(situation.geography, situation.state, aim, restrictions, effort))
        : Optional.empty();
  }

  private Optional<YearSolver> year(Aim aim) {
    return Optional.of(new YearSolver(situation, kernel, aim, effort, SHARE_OF_ONE_FALL))
        .filter(year -> aim.kind() != Aim.Kind.LINE && year.isSmallEnough());
  }
}

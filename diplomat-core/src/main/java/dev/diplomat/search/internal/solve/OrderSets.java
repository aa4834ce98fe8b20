package dev.diplomat.search.internal.solve;

import static dev.diplomat.rules.KernelState.NONE;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Phase;
import dev.diplomat.search.internal.board.ConvoyRoutes;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Goes through all that some powers could order in a phase of any kind. It leaves out only orders
 * that come to the same as a hold, such as a support for a move that nobody makes.
 */
final class OrderSets {
  private final Geography geography;
  private final BoardIndex index;
  private final Kernel kernel;
  private final KernelState state;
  private final int powers;
  private final IntPredicate wanted;

  /** For each unit or adjustment, its options. In a movement phase they are a hold and moves. */
  private final List<int[]> options = new ArrayList<>();

  OrderSets(Geography geography, Kernel kernel, KernelState state, int powers) {
    this(geography, kernel, state, powers, order -> true);
  }

  /** In a movement phase, with holds and only those other orders that are {@code wanted}. */
  OrderSets(
      Geography geography, Kernel kernel, KernelState state, int powers, IntPredicate wanted) {
    this.wanted = wanted;
    this.geography = geography;
    this.kernel = kernel;
    this.state = state;
    this.powers = powers;
    index = geography.index;
    if (state.kind() == Phase.Kind.MOVEMENT) {
      for (int unit : Front.provincesOf(state, index.provinceCount(), powers)) {
        options.add(holdAndMoves(unit));
      }
    } else {
      for (int power = 0; power < index.powerCount(); power++) {
        if (Situation.has(powers, power)) {
          listChoices(power);
        }
      }
    }
  }

  private int[] holdAndMoves(int unit) {
    List<Integer> orders = new ArrayList<>(List.of(PackedOrder.hold(unit)));
    for (int node : geography.steps[state.unitNode(unit)]) {
      orders.add(PackedOrder.move(unit, node));
    }
    if (!index.isFleet(state.unitNode(unit))) {
      for (int to : new ConvoyRoutes(geography, state, unit, this::isOrdered).landings()) {
        orders.add(PackedOrder.moveByConvoy(unit, to));
      }
    }
    orders.subList(1, orders.size()).removeIf(order -> !wanted.test(order));
    return Ints.toArray(orders);
  }

  private boolean isOrdered(int province) {
    return Situation.has(powers, state.occupant(province));
  }

  private void listChoices(int power) {
    int[] legal = new int[kernel.legalOrders(state, power, new int[0])];
    kernel.legalOrders(state, power, legal);
    if (state.kind() == Phase.Kind.RETREAT) {
      for (int unit : Arrays.stream(legal).map(PackedOrder::province).distinct().toArray()) {
        options.add(Arrays.stream(legal).filter(it -> PackedOrder.province(it) == unit).toArray());
      }
    } else if (legal.length > 0) {
      long sites =
          Arrays.stream(legal)
              .filter(it -> !isWaive(it))
              .map(PackedOrder::province)
              .distinct()
              .count();
      long due = Math.min(sites, Math.abs(state.centerCount(power) - state.unitCount(power)));
      for (int i = 0; i < due; i++) {
        options.add(legal);
      }
    }
  }

  private static boolean isWaive(int order) {
    return PackedOrder.kind(order) == PackedOrder.Kind.WAIVE;
  }

  /** About how many sets there are, supports and convoys aside. */
  double count() {
    return options.stream().mapToDouble(it -> it.length).reduce(1, (a, b) -> a * b);
  }

  /** Whether one of the units stands in a province, or could move there. */
  boolean canReach(int province) {
    for (int[] own : options) {
      for (int order : own) {
        if (province
            == (PackedOrder.isMove(order)
                ? PackedOrder.target(order)
                : PackedOrder.province(order))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether one of the sets passes a test, which is given an array that it must not keep.
   *
   * @param others orders of the other powers, which may be helped too
   * @param contested where a support might matter, though these orders do not show it
   */
  boolean any(int[] others, IntPredicate contested, Predicate<int[]> test) {
    return new Walk(others, contested, test).choose(0);
  }

  private final class Walk {
    private final int[] orders = new int[options.size()];
    private final int[] others;
    private final IntPredicate contested;
    private final Predicate<int[]> test;
    private int[] all = {};

    Walk(int[] others, IntPredicate contested, Predicate<int[]> test) {
      this.others = others;
      this.contested = contested;
      this.test = test;
    }

    boolean choose(int slot) {
      if (slot == orders.length) {
        all = Ints.concat(orders, others);
        return state.kind() == Phase.Kind.MOVEMENT
            ? !hasBlockedMove() && help(0)
            : test.test(orders);
      }
      for (int option : options.get(slot)) {
        orders[slot] = option;
        if (isInSequence(slot) && choose(slot + 1)) {
          return true;
        }
      }
      return false;
    }

    /** A power's adjustments go up by province, and then come its waives, so no set repeats. */
    private boolean isInSequence(int slot) {
      if (slot == 0 || !Arrays.equals(options.get(slot), options.get(slot - 1))) {
        return true;
      }
      return isWaive(orders[slot])
          || (!isWaive(orders[slot - 1])
              && PackedOrder.province(orders[slot]) > PackedOrder.province(orders[slot - 1]));
    }

    private boolean hasBlockedMove() {
      for (int order : orders) {
        int to = PackedOrder.target(order);
        if (PackedOrder.isMove(order)
            && state.occupant(to) == state.occupant(PackedOrder.province(order))
            && stays(to)) {
          return true;
        }
      }
      return false;
    }

    private boolean stays(int province) {
      for (int order : all) {
        if (PackedOrder.isMove(order) && PackedOrder.province(order) == province) {
          return false;
        }
      }
      return state.occupant(province) != NONE;
    }

    /** Gives the units that stay, from this one on, their supports and convoys. */
    private boolean help(int slot) {
      if (slot == orders.length) {
        return hasFleets() && test.test(orders);
      } else if (PackedOrder.isMove(orders[slot])) {
        return help(slot + 1);
      }
      int hold = orders[slot];
      for (int order : helpsBy(PackedOrder.province(hold))) {
        orders[slot] = order;
        if (help(slot + 1)) {
          return true;
        }
      }
      orders[slot] = hold;
      return false;
    }

    private List<Integer> helpsBy(int unit) {
      List<Integer> helps = new ArrayList<>(List.of(PackedOrder.hold(unit)));
      for (int order : all) {
        int from = PackedOrder.province(order);
        int to = PackedOrder.isMove(order) ? PackedOrder.target(order) : from;
        if (index.reaches(state.unitNode(unit), to) && isFoughtFor(to)) {
          helps.add(
              to == from
                  ? PackedOrder.supportHold(unit, to)
                  : PackedOrder.supportMove(unit, from, to));
        }
        if (PackedOrder.kind(order) == PackedOrder.Kind.MOVE_BY_CONVOY
            && kernel.isLegal(state, PackedOrder.convoy(unit, from, to))) {
          helps.add(PackedOrder.convoy(unit, from, to));
        }
      }
      helps.subList(1, helps.size()).removeIf(order -> !wanted.test(order));
      return helps;
    }

    private boolean isFoughtFor(int province) {
      int claims = state.occupant(province) == NONE ? 0 : 1;
      for (int order : all) {
        claims += PackedOrder.isMove(order) && PackedOrder.target(order) == province ? 1 : 0;
      }
      return claims > 1 || contested.test(province);
    }

    private boolean hasFleets() {
      for (int order : orders) {
        if (PackedOrder.kind(order) == PackedOrder.Kind.MOVE_BY_CONVOY
            && Arrays.stream(orders).noneMatch(other -> carries(other, order))) {
          return false;
        }
      }
      return true;
    }

    private static boolean carries(int order, int move) {
      return PackedOrder.kind(order) == PackedOrder.Kind.CONVOY
          && PackedOrder.subject(order) == PackedOrder.province(move);
    }
  }
}

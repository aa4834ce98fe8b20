package dev.diplomat.search.internal.solve;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.search.internal.board.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Checks an aim the slow way: it adjudicates every combination of legal orders. */
final class EveryReply {
  private final Position position;
  private final KernelState start;
  private final Kernel kernel;
  private final Aim aim;
  private final List<int[]> replies;
  private final KernelState[] outcomes = new KernelState[4];

  EveryReply(Position position, Aim aim) {
    this.position = position;
    this.aim = aim;
    start = KernelState.of(position);
    kernel = new Kernel(position.board());
    replies = options(start, aim.opponents());
    Arrays.setAll(outcomes, depth -> KernelState.of(position));
  }

  boolean isSure(int[] plan) {
    return survives(start, plan, 0);
  }

  private boolean survives(KernelState state, int[] plan, int depth) {
    return !any(
        (depth == 0 ? replies : options(state, aim.opponents()))
            .stream()
                .map(own -> Arrays.stream(own).filter(it -> !isVoid(state, it, plan)).toArray())
                .toList(),
        reply -> {
          int[] orders = Ints.concat(plan, reply);
          kernel.adjudicate(state, orders, orders.length, outcomes[depth]);
          return !isSureFrom(outcomes[depth], depth + 1);
        });
  }

  /** Help for a move that our plan does not make. */
  private boolean isVoid(KernelState state, int order, int[] plan) {
    int subject = PackedOrder.subject(order);
    return (PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_MOVE
            || PackedOrder.kind(order) == PackedOrder.Kind.CONVOY)
        && Situation.has(aim.side(), state.occupant(subject))
        && Arrays.stream(plan)
            .noneMatch(
                it ->
                    PackedOrder.province(it) == subject
                        && PackedOrder.target(it) == PackedOrder.target(order));
  }

  private boolean isSureFrom(KernelState state, int depth) {
    boolean over =
        aim.kind() == Aim.Kind.LINE
            ? state.kind() != Phase.Kind.RETREAT
            : state.kind() == Phase.Kind.ADJUSTMENT || state.year() > start.year();
    return over
        ? isMet(state)
        : any(options(state, aim.side()), plan -> survives(state, plan, depth));
  }

  private boolean isMet(KernelState end) {
    IntStream provinces = IntStream.range(0, position.board().index().provinceCount());
    return switch (aim.kind()) {
      case DENY -> end.centerCount(aim.power()) < aim.centers();
      case OWN ->
          end.centerCount(aim.power()) >= aim.centers()
              && (aim.freeHomes() == 0
                  || provinces.filter(it -> isFreeHome(end, it)).count() >= aim.freeHomes());
      case LINE ->
          provinces
              .filter(it -> Situation.has(aim.side(), Situation.controller(start, it)))
              .noneMatch(it -> Situation.has(~aim.side(), end.occupant(it)));
    };
  }

  private boolean isFreeHome(KernelState end, int province) {
    return position.board().index().isBuildSite(aim.power(), province)
        && end.owner(province) == aim.power()
        && end.occupant(province) == KernelState.NONE;
  }

  /** By unit: its legal orders. */
  private List<int[]> options(KernelState state, int powers) {
    List<int[]> options = new ArrayList<>();
    for (int power = 0; power < position.board().powers().size(); power++) {
      if (Situation.has(powers, power)) {
        int[] legal = new int[kernel.legalOrders(state, power, new int[0])];
        kernel.legalOrders(state, power, legal);
        for (int unit : Arrays.stream(legal).map(PackedOrder::province).distinct().toArray()) {
          options.add(
              Arrays.stream(legal).filter(it -> PackedOrder.province(it) == unit).toArray());
        }
      }
    }
    return options;
  }

  private static boolean any(List<int[]> options, Predicate<int[]> test) {
    return any(options, new int[options.size()], 0, test);
  }

  private static boolean any(List<int[]> options, int[] orders, int unit, Predicate<int[]> test) {
    if (unit == orders.length) {
      return test.test(orders);
    }
    for (int order : options.get(unit)) {
      orders[unit] = order;
      if (any(options, orders, unit + 1, test)) {
        return true;
      }
    }
    return false;
  }
}

package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.Restrictions;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A power's options in a retreat or an adjustment phase. A plan takes {@link #count} of them, none
 * of which clash.
 */
final class Choices {
  final int count;
  final int[] options;

  /** Options that every plan must take. */
  final int[] required;

  private final Situation situation;

  Choices(Situation situation, int power, Constraints constraints) {
    this.situation = situation;
    Position position = situation.position;
    Power who = situation.index.power(power);
    count = position.dislodged(who).size() + Math.abs(position.adjustment(who));
    if (count == 0) {
      options = new int[0];
      required = options;
      return;
    }
    Kernel kernel = new Kernel(position.board());
    int[] legal = new int[kernel.legalOrders(situation.state, power, new int[0])];
    kernel.legalOrders(situation.state, power, legal);
    Restrictions restrictions = new Restrictions(situation, 1 << power, constraints);
    options = Arrays.stream(legal).filter(order -> isAllowed(order, power, restrictions)).toArray();
    required = fill(new int[0], restrictions.required);
  }

  private static boolean isAllowed(int order, int power, Restrictions restrictions) {
    return switch (PackedOrder.kind(order)) {
      case RETREAT -> restrictions.mayEnter(power, PackedOrder.target(order));
      case WAIVE -> false;
      default -> true;
    };
  }

  /** Adds to a plan, until it is whole, the candidates that do not clash with it. */
  int[] fill(int[] partial, int[] candidates) {
    int[] plan = Arrays.copyOf(partial, count);
    int filled = partial.length;
    for (int order : candidates) {
      if (filled < count && fits(plan, filled, order)) {
        plan[filled++] = order;
      }
    }
    return Arrays.copyOf(plan, filled);
  }

  /** Whether an order could take a slot of a plan. */
  static boolean fits(int[] plan, int slot, int order) {
    for (int i = 0; i < plan.length; i++) {
      if (i != slot && plan[i] != PackedOrder.NONE && clash(plan[i], order)) {
        return false;
      }
    }
    return true;
  }

  private static boolean clash(int one, int other) {
    if (PackedOrder.kind(one) == PackedOrder.Kind.WAIVE
        || PackedOrder.kind(other) == PackedOrder.Kind.WAIVE) {
      return false;
    }
    boolean bothRetreat =
        PackedOrder.kind(one) == PackedOrder.Kind.RETREAT
            && PackedOrder.kind(other) == PackedOrder.Kind.RETREAT;
    return PackedOrder.province(one) == PackedOrder.province(other)
        || (bothRetreat && PackedOrder.target(one) == PackedOrder.target(other));
  }

  /** A whole plan at random, which keeps units where it can and likes to retreat into centres. */
  int[] sample(SplitMix64 random) {
    int[] shuffled =
        Arrays.stream(random.permutation(options.length))
            .map(i -> options[i])
            .boxed()
            .sorted(Comparator.comparingInt(this::reluctance))
            .mapToInt(Integer::intValue)
            .toArray();
    return fill(required, shuffled);
  }

  private int reluctance(int order) {
    return switch (PackedOrder.kind(order)) {
      case RETREAT -> situation.index.isCenter(PackedOrder.target(order)) ? 0 : 1;
      case BUILD -> 0;
      case DISBAND -> situation.index.isCenter(PackedOrder.province(order)) ? 3 : 2;
      default -> 4;
    };
  }
}

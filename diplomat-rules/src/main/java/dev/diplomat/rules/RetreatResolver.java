package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

/** Decides a retreat phase: a unit retreats if it alone is ordered to its refuge, or disbands. */
final class RetreatResolver {
  private RetreatResolver() {}

  /** {@code orders} holds, by province, the one legal order of the unit dislodged from it. */
  static void resolve(KernelState state, int[] orders, KernelState next) {
    next.copyStanding(state);
    for (int i = 0; i < state.dislodgedCount; i++) {
      int order = orders[Nodes.province(state.dislodgedNode(i))];
      if (PackedOrder.code(order) == PackedOrder.RETREAT && rival(state, orders, order) == NONE) {
        int slot = Nodes.slot(PackedOrder.destination(order));
        next.place(PackedOrder.target(order), Nodes.piece(state.dislodgedPower(i), slot));
      }
    }
  }

  /** The province of another unit that retreats to the same place, or none. */
  static int rival(KernelState state, int[] orders, int retreat) {
    for (int i = 0; i < state.dislodgedCount; i++) {
      int other = orders[Nodes.province(state.dislodgedNode(i))];
      if (other != retreat
          && PackedOrder.code(other) == PackedOrder.RETREAT
          && PackedOrder.target(other) == PackedOrder.target(retreat)) {
        return PackedOrder.province(other);
      }
    }
    return NONE;
  }
}

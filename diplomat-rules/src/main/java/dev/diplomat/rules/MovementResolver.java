package dev.diplomat.rules;

/**
 * Decides a movement phase: by {@link Counting} if it can, and else by the {@link Equations}. Those
 * take over for possible paradoxes, units with two orders, and numbers too large to count.
 */
final class MovementResolver {
  final Counting counting;
  private final OrderSheet sheet;
  private final Equations equations;
  private boolean counted;

  MovementResolver(BoardIndex index, ConvoyRoutes routes, Legality legality, OrderSheet sheet) {
    this.sheet = sheet;
    counting = new Counting(index, routes, legality);
    equations = new Equations(index, sheet);
  }

  void resolve(KernelState state, int[] orders, int count, KernelState next) {
    counted = counting.resolve(state, orders, count, next);
    if (!counted) {
      sheet.read(state, orders, count);
      equations.solve(state, next);
    }
  }

  /** The equations of the phase just resolved, with every move settled as it was there. */
  Equations solved(KernelState state, int[] orders) {
    if (counted) {
      sheet.read(state, orders, orders.length);
      equations.adopt(state, counting);
    }
    return equations;
  }
}

package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import java.util.List;

/** Stops a benchmark that would time a wrong answer. */
final class Checks {
  private Checks() {}

  static void that(boolean holds, String expectation) {
    if (!holds) {
      throw new IllegalStateException("expected that " + expectation);
    }
  }

  static void same(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("expected " + expected + "\nbut got " + actual);
    }
  }

  static void oneLegalOrderEach(Turn turn, List<Order> orders) {
    that(orders.stream().allMatch(turn.position()::isLegal), "these orders are legal: " + orders);
    List<?> ordered = orders.stream().map(order -> ((Order.ForUnit) order).unit()).toList();
    that(
        ordered.size() == turn.units().size() && ordered.containsAll(turn.units()),
        "each of " + turn.units() + " has one of the orders " + orders);
  }
}

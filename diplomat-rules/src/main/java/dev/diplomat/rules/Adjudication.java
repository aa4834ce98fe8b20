package dev.diplomat.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A phase that has been played: the position before, each order's result, and the position after.
 */
public final class Adjudication {
  private final Position before;
  private final List<OrderResult> results;
  private final int[] packedEffectiveOrders;
  private final Position after;

  /** Unpacked on request. Threads that race to do so make equal, immutable lists. */
  private volatile @Nullable List<Order> effectiveOrders;

  Adjudication(
      Position before, List<OrderResult> results, int[] packedEffectiveOrders, Position after) {
    this.before = before;
    this.results = Collections.unmodifiableList(results);
    this.packedEffectiveOrders = packedEffectiveOrders;
    this.after = after;
  }

  /** The position in which the orders were given. */
  public Position before() {
    return before;
  }

  /** The next position in which anyone has something to order, or the won one. */
  public Position after() {
    return after;
  }

  /** A result for each order given, in their sequence, and then for each default order. */
  public List<OrderResult> results() {
    return results;
  }

  /** The {@linkplain #results() results} of one power. */
  public List<OrderResult> results(Power power) {
    return results.stream().filter(result -> result.order().power().equals(power)).toList();
  }

  /** The orders as they were given, illegal ones included. */
  public List<Order> givenOrders() {
    return results.stream().filter(result -> !result.isDefault()).map(OrderResult::order).toList();
  }

  /**
   * What the units really tried: one legal or default order for each unit that had to act, naming
   * units and coasts as they are, and with {@code VIA} on exactly the moves that went by convoy.
   */
  public List<Order> effectiveOrders() {
    List<Order> orders = effectiveOrders;
    if (orders == null) {
      orders =
          Arrays.stream(packedEffectiveOrders)
              .mapToObj(order -> OrderPacking.unpack(before.state, order))
              .toList();
      effectiveOrders = orders;
    }
    return orders;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Adjudication that
        && before.equals(that.before)
        && results.equals(that.results);
  }

  @Override
  public int hashCode() {
    return Objects.hash(before, results);
  }

  @Override
  public String toString() {
    return before.phase() + " " + results;
  }
}

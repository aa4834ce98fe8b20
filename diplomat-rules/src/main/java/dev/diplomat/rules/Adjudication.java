package dev.diplomat.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A phase that has been played: the position before, each order's result, and the position after.
 * It is immutable and safe to share. The results are worked out when they are first asked for, so a
 * caller that wants only {@link #after()} does not pay for them.
 */
public final class Adjudication {
  private final Position before;
  private final Order[] given;
  private final int[] packed;
  private final Position after;

  // Made on request. Threads that race to do so make equal, immutable values.
  private volatile PhaseReport.@Nullable Findings findings;
  private volatile @Nullable List<Order> effectiveOrders;

  Adjudication(Position before, Order[] given, int[] packed, Position after) {
    this.before = before;
    this.given = given;
    this.packed = packed;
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
    return findings().results;
  }

  /** The {@linkplain #results() results} of one power. */
  public List<OrderResult> results(Power power) {
    return results().stream().filter(result -> result.order().power().equals(power)).toList();
  }

  /** The orders as they were given, illegal ones included. */
  public List<Order> givenOrders() {
    return List.of(given);
  }

  /**
   * What the units really tried: one legal or default order for each unit that had to act, naming
   * units and coasts as they are, and with {@code VIA} on exactly the moves that went by convoy.
   */
  public List<Order> effectiveOrders() {
    List<Order> orders = effectiveOrders;
    if (orders == null) {
      orders =
          Arrays.stream(findings().effectiveOrders)
              .mapToObj(order -> OrderPacking.unpack(before.state, order))
              .toList();
      effectiveOrders = orders;
    }
    return orders;
  }

  private PhaseReport.Findings findings() {
    PhaseReport.Findings known = findings;
    if (known == null) {
      known = PhaseReport.of(before, given, packed);
      findings = known;
    }
    return known;
  }

  // The position and the orders settle all the rest.
  @Override
  public boolean equals(Object other) {
    return other instanceof Adjudication that
        && before.equals(that.before)
        && Arrays.equals(given, that.given);
  }

  @Override
  public int hashCode() {
    return Objects.hash(before, Arrays.hashCode(given));
  }

  @Override
  public String toString() {
    return before.phase() + " " + results();
  }
}

package dev.diplomat.rules;

import java.util.List;

/**
 * What was read from a pasted block of orders. One bad order does not spoil the rest.
 *
 * <pre>{@code
 * OrderBlock block = position.parseOrders("France:\n- A Par-Bur\n- F Bre-Mid // to Iberia");
 * block.errors().forEach(error -> System.err.println(error.getMessage()));
 * Adjudication spring = Adjudicator.adjudicate(position, block.orders());
 * }</pre>
 */
public final class OrderBlock {
  private final List<Order> orders;
  private final List<UnreadableOrderException> errors;

  OrderBlock(List<Order> orders, List<UnreadableOrderException> errors) {
    this.orders = List.copyOf(orders);
    this.errors = List.copyOf(errors);
  }

  /** The orders that were understood, legal or not, in their sequence. */
  public List<Order> orders() {
    return orders;
  }

  /** What was neither an order nor a heading nor a comment, with its line and column. */
  public List<UnreadableOrderException> errors() {
    return errors;
  }

  private List<String> messages() {
    return errors.stream().map(Throwable::toString).toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OrderBlock that
        && orders.equals(that.orders)
        && messages().equals(that.messages());
  }

  @Override
  public int hashCode() {
    return 31 * orders.hashCode() + messages().hashCode();
  }

  @Override
  public String toString() {
    return orders + (errors.isEmpty() ? "" : " " + messages());
  }
}

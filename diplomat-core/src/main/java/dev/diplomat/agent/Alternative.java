package dev.diplomat.agent;

import dev.diplomat.agent.internal.explain.OrderComparison;
import dev.diplomat.explain.Comparison;
import dev.diplomat.rules.Order;
import dev.diplomat.search.Strategy;
import java.util.Optional;

/** Why an order was not given: the best strategy that has it, beside the one that was chosen. */
public final class Alternative {
  private final OrderComparison compared;

  Alternative(OrderComparison compared) {
    this.compared = compared;
  }

  /** The order that was asked about. */
  public Order order() {
    return compared.order();
  }

  /** Whether that order was given after all. The strategy is then the chosen one. */
  public boolean wasGiven() {
    return compared.wasGiven();
  }

  /** The best strategy found that has the order. */
  public Strategy strategy() {
    return compared.other();
  }

  /** The chosen strategy, first, and the alternative, weighed as the decision was. */
  public Comparison<Strategy> comparison() {
    return compared.comparison();
  }

  /**
   * The foreign order that does most to make the alternative worse: one that takes a centre,
   * dislodges, bounces or cuts, where it would not against the orders given.
   *
   * @return empty if the alternative merely gains less, or is no worse
   * @since 1.2.0
   */
  public Optional<Order> feared() {
    return compared.feared();
  }

  /** The answer in English, one reason a line. */
  public String text() {
    return compared.text();
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}

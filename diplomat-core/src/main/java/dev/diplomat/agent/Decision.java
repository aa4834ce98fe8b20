package dev.diplomat.agent;

import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Profit;
import dev.diplomat.search.Strategy;
import java.util.List;

/**
 * A phase's orders, with the selection that chose them. It is immutable: asking it anything, at any
 * time and on any thread, changes nothing in the agent's play.
 *
 * <pre>{@code
 * Decision decision = france.lastDecision();
 * System.out.println(decision.why());
 * System.out.println(decision.whyNot(position.parseOrder("A Par - Pic")));
 * }</pre>
 */
public final class Decision {
  private final Brief brief;
  private final Selection<Strategy> selection;
  private final List<Order> orders;
  private final int spent;

  Decision(Brief brief, Selection<Strategy> selection, List<Order> orders, int spent) {
    this.brief = brief;
    this.selection = selection;
    this.orders = List.copyOf(orders);
    this.spent = spent;
  }

  /** The position in which the orders were due. */
  public Position position() {
    return brief.position();
  }

  /** Whose orders they are. */
  public Power power() {
    return brief.self();
  }

  /** The orders that were given. */
  public List<Order> orders() {
    return orders;
  }

  /** What they were expected to bring, in centres. */
  public Profit profit() {
    return chosen().profit();
  }

  /** The strategies that the search ended with, and how the personality chose among them. */
  public Selection<Strategy> selection() {
    return selection;
  }

  /** The adjudications made in this phase, talk included: never more than the budget. */
  public int spent() {
    return spent;
  }

  /** Why these orders: the plan, the goals that serve it, and the moves that serve each goal. */
  public Reasons why() {
    return new Reasons(brief, selection, orders);
  }

  /**
   * Searches for the best strategy that has an order, and compares it with the chosen one on the
   * same samples. That takes about as long as the decision did, and knows no time limit.
   *
   * @throws IllegalArgumentException if the order is another power's, or illegal in the position
   */
  public Alternative whyNot(Order order) {
    check(order);
    if (orders.contains(order)) {
      return new Alternative(brief, order, brief.choose(List.of(chosen())));
    }
    Forecast forecast = brief.search().forecast(position(), power(), brief.expectations());
    Constraints constraints = Constraints.none().ordering(order).and(brief.constraints());
    int budget = Math.max(forecast.samples(), brief.search().budget() - forecast.spent());
    List<Strategy> found =
        forecast.find(power(), constraints, brief.expectations(), budget).strategies();
    Strategy rival = brief.choose(found).first().orElseThrow();
    Strategy given = forecast.assess(power(), orders, brief.constraints(), brief.expectations());
    return new Alternative(brief, order, brief.compare(given, rival));
  }

  private void check(Order order) {
    if (!order.power().equals(power())) {
      throw new IllegalArgumentException(
          "%s is an order of %s; ask about one of %s"
              .formatted(order, order.power().displayName(), power().displayName()));
    } else if (!position().isLegal(order)) {
      String reason = Adjudicator.adjudicate(position(), List.of(order)).results().get(0).reason();
      throw new IllegalArgumentException(order + " cannot be ordered: " + reason);
    }
  }

  private Strategy chosen() {
    return selection.first().orElseThrow();
  }

  @Override
  public String toString() {
    return power().displayName() + " in " + position().phase() + ": " + orders + " " + profit();
  }
}

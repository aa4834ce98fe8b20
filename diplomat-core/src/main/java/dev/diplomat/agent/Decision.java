package dev.diplomat.agent;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.agent.internal.explain.OrderComparison;
import dev.diplomat.agent.internal.explain.OrderDeliberation;
import dev.diplomat.agent.internal.explain.OrderReasons;
import dev.diplomat.agent.internal.explain.RecordNotes;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.explain.Chain;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Profit;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Map;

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
  private final OrderDeliberation made;

  Decision(OrderDeliberation made) {
    this.made = made;
  }

  /** The position in which the orders were due. */
  public Position position() {
    return made.basis().position();
  }

  /** Whose orders they are. */
  public Power power() {
    return made.basis().self();
  }

  /** The orders that were given: those of the strategy that was selected. */
  public List<Order> orders() {
    return made.orders();
  }

  /** What they were expected to bring, in centres. */
  public Profit profit() {
    return made.chosen().profit();
  }

  /** The strategies that the search ended with, and how the personality chose among them. */
  public Selection<Strategy> selection() {
    return made.selection();
  }

  /**
   * The adjudications made in this phase, never more than the budget. Talk in rounds is included.
   */
  public int spent() {
    return made.spent();
  }

  /** Why these orders: the plan, the goals that serve it, and the moves that serve each goal. */
  public Reasons why() {
    return new Reasons(new OrderReasons(made));
  }

  /**
   * Why one order was given: the chain of selections that ends in it, run back up to the plan.
   *
   * @throws IllegalArgumentException if it was not given
   */
  public Chain<?, ?, Order> why(Order order) {
    checkArgument(orders().contains(order), "%s was not ordered; ask whyNot", order);
    return made.chain().why(order);
  }

  /**
   * Searches for the best strategy that has an order, and compares it with the chosen one on the
   * same samples. That takes about as long as the decision did, and knows no time limit.
   *
   * @throws IllegalArgumentException if the order is another power's, or illegal in the position
   */
  public Alternative whyNot(Order order) {
    return new Alternative(
        orders().contains(order)
            ? OrderComparison.ofGiven(made.basis(), made.chosen(), order)
            : OrderComparison.of(made.basis(), orders(), order));
  }

  Map<String, String> notes(Memory memory) {
    return RecordNotes.of(made, memory);
  }

  @Override
  public String toString() {
    return power().displayName() + " in " + position().phase() + ": " + orders() + " " + profit();
  }
}

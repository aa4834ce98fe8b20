package dev.diplomat.agent.internal.explain;

import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Deliberation;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.function.Function;

/**
 * The making of a phase's orders. For the plan, the strategy policy selects a strategy; for the
 * strategy, its orders are selected. What is given is read from here, and so is every reason.
 *
 * @param spent the adjudications made in the phase, talk included
 */
public record OrderDeliberation(
    OrderBasis basis, Deliberation<String, Strategy, Order> chain, int spent) {
  /** Searches, and has a policy, which must select something, choose among the finalists. */
  public static OrderDeliberation of(
      OrderBasis basis, Function<List<Strategy>, Selection<Strategy>> policy) {
    OrderBasis.Candidates found = basis.candidates();
    Deliberation<String, Strategy, Order> chain =
        Deliberation.of(
            plan(basis), plan -> policy.apply(found.strategies()), OrderDeliberation::ordersOf);
    return new OrderDeliberation(basis, chain, found.spent());
  }

  private static String plan(OrderBasis basis) {
    List<Power> owed = basis.binding().stream().map(Agreement::ally).distinct().sorted().toList();
    return basis.self().displayName()
        + " plays for centres"
        + (owed.isEmpty() ? "" : ", and keeps its word to " + Wording.names(owed));
  }

  /** The orders of a strategy were measured together, so it is played whole. */
  private static Selection<Order> ordersOf(Strategy strategy) {
    Criterion<Order> part =
        Criterion.yesOrNo(
            "is part of the strategy", "is no part of the strategy", strategy.orders()::contains);
    return Selector.conjunctive(part.yes())
        .renderedBy(Renderer.english(Order::toString, "ordered"))
        .select(strategy.orders());
  }

  public Selection<Strategy> selection() {
    return chain.goals();
  }

  public Strategy chosen() {
    return selection().first().orElseThrow();
  }

  /** The orders that are given. */
  public List<Order> orders() {
    return chain.movesFor(chosen()).selected();
  }
}

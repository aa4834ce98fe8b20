package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Profit;
import dev.diplomat.search.Search;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * All that a phase's orders were chosen under, so that the choice can be made again with another
 * candidate. Nothing in it changes.
 *
 * @param binding the deals that we mean to keep
 * @param table all that is agreed, whether we mean to keep it or not
 */
record Brief(
    Position position,
    Power self,
    Personality personality,
    Search search,
    Constraints constraints,
    Expectations expectations,
    List<Agreement> binding,
    List<Agreement> table) {
  /** Whatever the personality, each of the worst and the best case counts this much at least. */
  private static final double LEAST_WEIGHT = 0.02;

  /** The weight of the worst case at risk 0, and of the best case at risk 1. */
  private static final double EXTREME_WEIGHT = 0.7;

  /** Whether to keep a promise has been settled by now, so no profit outweighs one. */
  private static final double BROKEN_PROMISE = -10;

  /** Weighs the three profits by the personality, with the elitist compensatory method. */
  Selection<Strategy> choose(List<Strategy> candidates) {
    return choose(candidates, it -> "Strategy " + (candidates.indexOf(it) + 1));
  }

  /** Weighs the orders that were given against others, in the same way. */
  Selection<Strategy> compare(Strategy given, Strategy other) {
    return choose(
        List.of(given, other), it -> it.equals(given) ? "the decision" : "the alternative");
  }

  private Selection<Strategy> choose(List<Strategy> candidates, Function<Strategy, String> names) {
    double lean = 2 * personality.risk() - 1;
    double worst = Math.max(LEAST_WEIGHT, -lean * EXTREME_WEIGHT);
    double best = Math.max(LEAST_WEIGHT, lean * EXTREME_WEIGHT);
    List<Weight<Strategy>> weights = new ArrayList<>();
    weights.add(profit("average", Profit::average).times(1 - worst - best));
    weights.add(profit("minimum", Profit::minimum).times(worst));
    weights.add(profit("maximum", Profit::maximum).times(best));
    if (candidates.stream().anyMatch(it -> !wronged(binding, it.orders()).isEmpty())) {
      weights.add(
          Criterion.<Strategy>of(
                  "number of promises broken", it -> wronged(binding, it.orders()).size())
              .times(BROKEN_PROMISE));
    }
    return Selector.maximum(weights).renderedBy(new StrategyRenderer(names)).select(candidates);
  }

  private static Criterion<Strategy> profit(String name, ToDoubleFunction<Profit> value) {
    return Criterion.of(name + " profit", strategy -> value.applyAsDouble(strategy.profit()));
  }

  /** The allies whose deals some orders would break. */
  List<Power> wronged(List<Agreement> deals, List<Order> orders) {
    return deals.stream()
        .filter(deal -> deal.terms().judge(position, orders).brokenBy().contains(self))
        .map(Agreement::ally)
        .distinct()
        .sorted()
        .toList();
  }
}

package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.Situation;
import dev.diplomat.agent.StrategyPolicy;
import dev.diplomat.agent.internal.explain.StrategyRenderer;
import dev.diplomat.agent.internal.settings.StrategyParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Openings;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import dev.diplomat.search.Profit;
import dev.diplomat.search.Proof;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Which strategy to play: the three profits, weighed by the personality, by the elitist method. */
public final class StandardStrategyPolicy implements StrategyPolicy {
  /** Whether to keep a promise has been settled by now, so no profit outweighs one. */
  private static final double BROKEN_PROMISE = -10;

  @Override
  public Selection<Strategy> select(Situation given, List<Strategy> strategies) {
    AgentSituation situation = AgentSituation.of(given);
    StrategyParameters parameters = situation.parameters();
    double lean = 2 * situation.personality().risk() - 1;
    double worst = Math.max(parameters.leastCaseWeight(), -lean * parameters.extremeCaseWeight());
    double best = Math.max(parameters.leastCaseWeight(), lean * parameters.extremeCaseWeight());
    List<Weight<Strategy>> weights = new ArrayList<>();
    weights.add(profit("average", Profit::average).times(1 - worst - best));
    weights.add(profit("minimum", Profit::minimum).times(worst));
    weights.add(profit("maximum", Profit::maximum).times(best));
    List<Agreement> binding = situation.commitments().binding();
    ToDoubleFunction<Strategy> broken =
        it -> OrderBasis.wronged(situation, binding, it.orders()).size();
    if (strategies.stream().anyMatch(it -> broken.applyAsDouble(it) > 0)) {
      weights.add(Criterion.of("number of promises broken", broken).times(BROKEN_PROMISE));
    }
    ToDoubleFunction<Strategy> proved =
        it -> it.proof().map(proof -> worth(proof, parameters)).orElse(0.0);
    if (strategies.stream().mapToDouble(proved).distinct().count() > 1) {
      weights.add(Criterion.of("worth of its proof", proved).times(1));
    }
    if (Openings.isOpening(situation.position())) {
      weights.add(Openings.variety(situation));
    }
    return Selector.maximum(weights)
        .renderedBy(new StrategyRenderer(it -> "Strategy " + (strategies.indexOf(it) + 1)))
        .select(strategies);
  }

  private static double worth(Proof proof, StrategyParameters parameters) {
    return switch (proof.kind()) {
      case WIN -> 2 * parameters.soloProofWorth();
      case STOP_SOLO -> parameters.soloProofWorth();
      case LINE, CENTERS -> parameters.otherProofWorth();
    };
  }

  private static Criterion<Strategy> profit(String name, ToDoubleFunction<Profit> value) {
    return Criterion.of(name + " profit", strategy -> value.applyAsDouble(strategy.profit()));
  }
}

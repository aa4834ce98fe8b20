package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardStrategyPolicy;
import dev.diplomat.explain.Selection;
import dev.diplomat.search.Strategy;
import java.util.List;

/**
 * Decides which of the search's finalists to play. The orders given are exactly those of the
 * strategy selected. {@link Decision#whyNot} asks it again, on its caller's thread.
 *
 * <pre>{@code
 * Criterion<Strategy> worst = Criterion.of("worst profit", it -> it.profit().minimum());
 * StrategyPolicy timid = (situation, strategies) -> Selector.maximum(worst.times(1)).select(strategies);
 * }</pre>
 */
@FunctionalInterface
public interface StrategyPolicy {
  /**
   * The first strategy selected is played. Orders must be given, so if none is selected the
   * standard policy chooses. The budget is spent by now, and the situation searches no more.
   */
  Selection<Strategy> select(Situation situation, List<Strategy> strategies);

  /** Weighs the worst, the average and the best profit by the personality's risk. */
  static StrategyPolicy standard() {
    return new StandardStrategyPolicy();
  }
}

package dev.diplomat.search;

import java.util.List;
import java.util.Objects;

/** The strategies that a search ended with, all measured on the same samples, and what it cost. */
public final class SearchResult {
  private final List<Strategy> strategies;
  private final int spent;

  SearchResult(List<Strategy> strategies, int spent) {
    this.strategies = List.copyOf(strategies);
    this.spent = spent;
  }

  /** The strategy with the highest average profit; in a joint search, summed over its powers. */
  public Strategy best() {
    return strategies.get(0);
  }

  /** One or more different strategies, the {@linkplain #best best} first. */
  public List<Strategy> strategies() {
    return strategies;
  }

  /** How many adjudications were made: never more than the budget. */
  public int spent() {
    return spent;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SearchResult that
        && spent == that.spent
        && strategies.equals(that.strategies);
  }

  @Override
  public int hashCode() {
    return Objects.hash(strategies, spent);
  }

  @Override
  public String toString() {
    return best() + ", the best of " + strategies.size() + " after " + spent + " adjudications";
  }
}

package dev.diplomat.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.board.GeographyCache;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.ValueModel;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds good orders for a power, in any kind of phase, on any board.
 *
 * <pre>{@code
 * Search search = Search.builder().budget(5_000).seed(7).build();
 * Strategy best = search.find(position, FRANCE, Constraints.none().sparing(ENGLAND)).best();
 * }</pre>
 *
 * <p>It guesses the other powers' strategies by searching briefly for each, climbs to the orders
 * that do best against those guesses, and measures the finalists on fresh ones. By default it has a
 * budget of {@value #DEFAULT_BUDGET} adjudications, a random seed, the {@linkplain
 * Evaluation#standard standard evaluation}, no time limit, and the caller's thread alone.
 *
 * <p>A search is immutable and safe to share. The same arguments and seed give the same result on
 * any JVM and any number of threads, unless it is cut short: by its time limit, or by an interrupt
 * of the calling thread, which stays set. It then returns the best that it has, which is still
 * legal and coherent.
 */
public final class Search {
  /** How many adjudications a search makes unless told otherwise. */
  public static final int DEFAULT_BUDGET = 20_000;

  final int budget;
  final long seed;
  final Evaluation evaluation;
  final @Nullable OpponentModel opponents;
  final @Nullable Executor executor;
  final @Nullable Duration timeLimit;
  final SearchParameters parameters;
  final GeographyCache geographies;

  private Search(Builder builder) {
    budget = builder.budget;
    seed = builder.seed;
    evaluation = builder.evaluation;
    opponents = builder.opponents;
    executor = builder.executor;
    timeLimit = builder.timeLimit;
    parameters = builder.parameters;
    geographies = builder.geographies;
  }

  /** Starts from the defaults. */
  public static Builder builder() {
    return new Builder();
  }

  /** A builder that holds these settings. */
  public Builder toBuilder() {
    Builder builder = new Builder().budget(budget).seed(seed);
    builder.parameters = parameters;
    builder.evaluation = evaluation;
    builder.opponents = opponents;
    builder.executor = executor;
    builder.timeLimit = timeLimit;
    builder.geographies = geographies;
    return builder;
  }

  /** The most adjudications that one call of {@code find} makes. */
  public int budget() {
    return budget;
  }

  /** Searches with no constraints. */
  public SearchResult find(Position position, Power power) {
    return find(position, power, Constraints.none());
  }

  /** Searches among the strategies that meet some constraints. */
  public SearchResult find(Position position, Power power, Constraints constraints) {
    return find(position, power, constraints, Expectations.none());
  }

  /** Searches among the strategies that meet some constraints, with beliefs about the others. */
  public SearchResult find(
      Position position, Power power, Constraints constraints, Expectations expectations) {
    Forecast forecast = forecast(position, power, expectations);
    SearchResult found = forecast.find(power, constraints, expectations, budget - forecast.spent());
    return new SearchResult(found.strategies(), found.spent() + forecast.spent());
  }

  /**
   * Guesses everybody's strategies, for several searches in one phase to share. It spends up to 60%
   * of the budget, most of it on the neighbours of {@code power}. The time limit starts now, and
   * covers all that is then asked of the forecast.
   */
  public Forecast forecast(Position position, Power power, Expectations expectations) {
    return new Forecast(this, position, power, expectations);
  }

  /** Settings for a {@link Search}. */
  public static final class Builder {
    private int budget = DEFAULT_BUDGET;
    private long seed = ThreadLocalRandom.current().nextLong();
    private Evaluation evaluation = ValueModel.STANDARD;
    private @Nullable OpponentModel opponents;
    private @Nullable Executor executor;
    private @Nullable Duration timeLimit;
    private SearchParameters parameters = SearchParameters.standard();
    private GeographyCache geographies = new GeographyCache();

    private Builder() {}

    /** The most adjudications to make, at least 1. Time grows in proportion. */
    public Builder budget(int adjudications) {
      checkArgument(
          adjudications >= 1, "a budget is at least 1 adjudication, not %s", adjudications);
      budget = adjudications;
      return this;
    }

    /** Fixes the random draws. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Replaces the value of a position. */
    public Builder evaluation(Evaluation evaluation) {
      this.evaluation = Objects.requireNonNull(evaluation, "evaluation");
      return this;
    }

    /** Replaces the guesses of the other powers' movement orders. */
    public Builder opponentModel(OpponentModel model) {
      opponents = Objects.requireNonNull(model, "model");
      return this;
    }

    /**
     * Shares the work with the threads of an executor. The calling thread works too, so a busy
     * executor only slows the search, and one extra thread makes two.
     */
    public Builder executor(Executor executor) {
      this.executor = Objects.requireNonNull(executor, "executor");
      return this;
    }

    /** Stops after this long, even with budget left. Results then depend on the machine. */
    public Builder timeLimit(Duration limit) {
      checkArgument(!limit.isNegative(), "a time limit cannot be negative: %s", limit);
      timeLimit = limit;
      return this;
    }

    /**
     * Sets one of the search's tunable numbers, such as {@code search.guessShare}. Their names and
     * standard values may change between releases.
     *
     * @throws IllegalArgumentException for a value out of range, or for an unknown name; the
     *     message lists the known ones
     */
    public Builder parameter(String name, double value) {
      parameters = SearchParameters.tunables().with(parameters, name, value);
      return this;
    }

    /** The search. */
    public Search build() {
      return new Search(this);
    }
  }
}

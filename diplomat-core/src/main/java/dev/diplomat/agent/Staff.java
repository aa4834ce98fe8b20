package dev.diplomat.agent;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Does the searching of one call, and keeps the phase within its budget. Talk has an allowance;
 * what it would cost beyond that is refused, and what it leaves goes to the search for orders.
 */
final class Staff {
  // Shares of the phase's budget.
  private static final double TALK = 0.33;

  /** Beyond this, what is left of the allowance is kept for answering others. */
  private static final double OWN_BUSINESS = 0.17;

  private static final double ROUGH_SEARCH = 0.15;
  private static final double ONE_QUESTION = 0.03;

  /** What a forecast may cost, as a share of its search's budget. */
  private static final double FORECAST = 1 / 3.0;

  // Shares of the time that is left before a turn's deadline.
  private static final int TALK_TIME_DIVISOR = 4;
  private static final int ORDER_TIME_DIVISOR = 2;

  private final Office office;
  private final Memory memory;
  private final long seed;
  private final int budget;
  private @Nullable Forecast forecast;

  Staff(Office office, long seed) {
    this.office = office;
    this.memory = office.memory;
    this.seed = seed;
    this.budget = office.settings.search().budget();
  }

  /** The search for orders, with all the budget that talk has left, and no time limit. */
  Search finalSearch() {
    int left = Math.max(1, budget - memory.spent);
    return office.settings.search().toBuilder().seed(seed).budget(left).build();
  }

  /** The same search, within the time that there is. */
  Search inTime(Search search) {
    return timed(search.toBuilder(), ORDER_TIME_DIVISOR);
  }

  private Search timed(Search.Builder search, int divisor) {
    Optional<Duration> beforeDeadline =
        office.turn.deadline().map(end -> Duration.between(Instant.now(), end).dividedBy(divisor));
    Stream.concat(office.settings.timeLimit().stream(), beforeDeadline.stream())
        .min(Duration::compareTo)
        .ifPresent(limit -> search.timeLimit(limit.isNegative() ? Duration.ZERO : limit));
    return search.build();
  }

  boolean affordsInitiative() {
    return memory.spent <= OWN_BUSINESS * budget;
  }

  private boolean affords(int cost) {
    return memory.spent + cost <= TALK * budget;
  }

  /** The call's forecast, if the allowance covers it and then some more work. */
  private Optional<Forecast> forecast(int more) {
    int rough = (int) (ROUGH_SEARCH * budget);
    if (forecast == null && rough > 0 && affords((int) (FORECAST * rough) + more)) {
      Search.Builder search = office.settings.search().toBuilder().budget(rough);
      forecast =
          timed(search.seed(seed + office.turn.round()), TALK_TIME_DIVISOR)
              .forecast(office.position, office.self, office.commitments.expectations());
      memory.spent += forecast.spent();
    }
    return Optional.ofNullable(forecast);
  }

  /** A brief search for any power; empty once the allowance is spent. */
  Optional<Strategy> find(Power power, Constraints constraints, Expectations expectations) {
    int share = (int) (ONE_QUESTION * budget);
    Optional<Forecast> ready = forecast(share);
    int cost = Math.max(share, ready.map(Forecast::samples).orElse(0));
    if (ready.isEmpty() || !affords(cost)) {
      return Optional.empty();
    }
    SearchResult found = ready.get().find(power, constraints, expectations, cost);
    memory.spent += found.spent();
    return Optional.of(found.best());
  }

  /** A power's average profit from anybody's orders; empty once the allowance is spent. */
  Optional<Double> profit(
      Power power, List<Order> orders, Constraints constraints, Expectations expectations) {
    Optional<Forecast> ready = forecast(0).filter(it -> affords(it.samples()));
    ready.ifPresent(it -> memory.spent += it.samples());
    return ready.map(it -> it.assess(power, orders, constraints, expectations).profit().average());
  }

  /** The orders that we would give as things stand, searched for once and then kept up to date. */
  Optional<List<Order>> draft() {
    Commitments commitments = office.commitments;
    Duties duties = commitments.duties();
    if (memory.draft.isEmpty() || !memory.draft.stream().allMatch(office.position::isLegal)) {
      memory.draft =
          find(office.self, commitments.constraints(duties), commitments.expectations())
              .map(Strategy::orders)
              .orElse(List.of());
    }
    return memory.draft.isEmpty() ? Optional.empty() : Optional.of(duties.enforce(memory.draft));
  }

  /** Our average profit as things stand. */
  Optional<Double> profitAsThingsStand() {
    Commitments commitments = office.commitments;
    Constraints constraints = commitments.constraints(commitments.duties());
    return draft()
        .flatMap(orders -> profit(office.self, orders, constraints, commitments.expectations()));
  }

  /** How much more than as things stand we could make under other duties and expectations. */
  Optional<Double> gainUnder(Duties duties, Expectations expectations) {
    Optional<Double> before = profitAsThingsStand();
    if (before.isEmpty()) {
      return before;
    }
    Constraints constraints = office.commitments.constraints(duties);
    return find(office.self, constraints, expectations)
        .map(found -> found.profit().average() - before.get());
  }
}

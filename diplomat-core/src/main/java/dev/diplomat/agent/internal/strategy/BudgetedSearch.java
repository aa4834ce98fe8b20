package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Optional;

/**
 * The questions that talk may put to the search. Each answer is empty once the allowance is spent.
 */
public final class BudgetedSearch {
  private final Position position;
  private final Power self;
  private final Commitments commitments;
  private final TalkAllowance allowance;

  BudgetedSearch(Turn turn, Commitments commitments, TalkAllowance allowance) {
    this.position = turn.position();
    this.self = turn.power();
    this.commitments = commitments;
    this.allowance = allowance;
  }

  /** Whether there is enough left to start business of our own, and still answer others. */
  public boolean affordsInitiative() {
    return allowance.affordsInitiative();
  }

  /** A brief search for any power. */
  public Optional<Strategy> find(Power power, Constraints constraints, Expectations expectations) {
    return allowance
        .search(
            commitments::expectations,
            (forecast, cost) -> forecast.find(power, constraints, expectations, cost))
        .map(SearchResult::best);
  }

  /** Orders for several powers against a leader; we must be the first of them. */
  public Optional<JointDefence> defend(List<Power> side, Power leader) {
    Constraints constraints = commitments.constraints(commitments.duties());
    Expectations expectations = commitments.expectations();
    return allowance.jointly(
        search -> JointDefence.find(search, position, side, leader, constraints, expectations));
  }

  /** A power's average profit from anybody's orders. */
  public Optional<Double> profit(
      Power power, List<Order> orders, Constraints constraints, Expectations expectations) {
    return allowance
        .measure(
            commitments::expectations, it -> it.assess(power, orders, constraints, expectations))
        .map(it -> it.profit().average());
  }

  /** The orders that we would give as things stand, searched for once and then kept up to date. */
  public Optional<List<Order>> draft() {
    Duties duties = commitments.duties();
    if (allowance.draft().isEmpty() || !allowance.draft().stream().allMatch(position::isLegal)) {
      allowance.keepDraft(
          find(self, commitments.constraints(duties), commitments.expectations())
              .map(Strategy::orders)
              .orElse(List.of()));
    }
    return Optional.of(allowance.draft()).filter(it -> !it.isEmpty()).map(duties::mended);
  }

  /** The draft as far as it is known, at no cost. */
  public List<Order> knownDraft() {
    return allowance.draft();
  }

  /** Our average profit as things stand. */
  public Optional<Double> profitAsThingsStand() {
    Constraints constraints = commitments.constraints(commitments.duties());
    return draft().flatMap(orders -> profit(self, orders, constraints, commitments.expectations()));
  }

  /** How much more than as things stand we could make under other duties and expectations. */
  public Optional<Double> gainUnder(Duties duties, Expectations expectations) {
    return profitAsThingsStand()
        .flatMap(
            before ->
                find(self, commitments.constraints(duties), expectations)
                    .map(found -> found.profit().average() - before));
  }
}

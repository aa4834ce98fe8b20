package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a phase's orders are chosen under, so that the choice can be made again with another
 * candidate. Nothing in it changes.
 *
 * @param situation one whose allowance for talk is closed
 * @param search with no time limit, and all the budget but what rounds of talk have spent
 */
public record OrderBasis(
    AgentSituation situation, Search search, Constraints constraints, Expectations expectations) {
  /** The search for orders takes this part of the time that is left before a turn's deadline. */
  private static final int TIME_DIVISOR = 2;

  /**
   * The strategies to choose among.
   *
   * @param spent the adjudications made in the phase, talk included
   */
  public record Candidates(List<Strategy> strategies, int spent) {}

  public static OrderBasis of(AgentSituation situation) {
    Commitments commitments = situation.commitments();
    Search whole = situation.settings().search();
    int talk =
        situation.turn().hasRounds()
            ? situation.memory().spent() + situation.memory().spentJointly()
            : 0;
    int left = Math.max(1, whole.budget() - talk);
    Duties duties = commitments.duties();
    Oversights oversights = new Oversights(situation);
    return new OrderBasis(
        situation,
        whole.toBuilder().seed(situation.call().seed()).budget(left).build(),
        oversights.addTo(commitments.constraints(duties), duties),
        oversights.addTo(commitments.expectations()));
  }

  public Position position() {
    return situation.position();
  }

  public Power self() {
    return situation.power();
  }

  /** The deals that we mean to keep. */
  public List<Agreement> binding() {
    return situation.commitments().binding();
  }

  /** All that is agreed, whether we mean to keep it or not. */
  public List<Agreement> table() {
    return situation.beliefs().agreements();
  }

  /**
   * Searches. If every finalist breaks a term that a search cannot be told, the best is mended and
   * measured as one more candidate, so that nothing is altered after the choice.
   */
  public Candidates candidates() {
    Forecast forecast =
        situation
            .call()
            .timed(search.toBuilder(), TIME_DIVISOR)
            .forecast(position(), self(), expectations);
    Duties duties = situation.commitments().duties();
    int spent = situation.settings().search().budget() - search.budget() + forecast.spent();
    int left = search.budget() - forecast.spent() - (duties.isBound() ? forecast.samples() : 0);
    List<Strategy> strategies = new ArrayList<>();
    if (left >= forecast.samples() && Openings.isOpening(position())) {
      Candidates openings = Openings.find(this, forecast, left);
      strategies.addAll(openings.strategies);
      spent += openings.spent;
    } else if (left >= forecast.samples()) {
      SearchResult found = forecast.find(self(), constraints, expectations, left);
      strategies.addAll(found.strategies());
      spent += found.spent();
    }
    if (strategies.stream().noneMatch(it -> duties.mended(it.orders()).equals(it.orders()))) {
      List<Order> best = strategies.isEmpty() ? unsearched(duties) : strategies.get(0).orders();
      strategies.add(forecast.assess(self(), duties.mended(best), constraints, expectations));
      spent += forecast.samples();
    }
    return new Candidates(strategies, spent);
  }

  /** What is promised, and in a movement phase a hold for every other unit. */
  private List<Order> unsearched(Duties duties) {
    List<Order> orders = new ArrayList<>(duties.orders());
    if (position().phase().isMovement()) {
      position().units(self()).stream()
          .map(Order::hold)
          .filter(
              hold -> duties.orders().stream().noneMatch(it -> PromiseOrders.shareUnit(it, hold)))
          .forEach(orders::add);
    }
    return orders;
  }

  /** The allies whose deals some orders would break. */
  public List<Power> wronged(List<Agreement> deals, List<Order> orders) {
    return wronged(situation, deals, orders);
  }

  /** The same, for a policy, which is given no basis. */
  public static List<Power> wronged(
      Situation situation, List<Agreement> deals, List<Order> orders) {
    return deals.stream()
        .filter(
            deal ->
                deal.terms()
                    .judge(situation.position(), orders)
                    .brokenBy()
                    .contains(situation.power()))
        .map(Agreement::ally)
        .distinct()
        .sorted()
        .toList();
  }
}

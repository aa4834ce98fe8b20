package dev.diplomat.agent.internal.strategy;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.internal.solve.Aim;
import dev.diplomat.search.internal.solve.Solver;
import java.util.List;
import java.util.Optional;

/**
 * The orders of several powers against a leader.
 *
 * @param spent the adjudications that it took to find them
 */
public record JointDefence(List<Order> orders, int spent) {
  /** The share of the budget for each of the two proofs. */
  private static final double PROOF_SHARE = 0.1;

  /** Searches for all the powers as one side, and then tries to make the result certain. */
  static JointDefence find(
      Search search,
      Position position,
      List<Power> side,
      Power leader,
      Constraints constraints,
      Expectations expectations) {
    Forecast forecast = search.forecast(position, side.get(0), expectations);
    int forProof = (int) (PROOF_SHARE * search.budget());
    int left = Math.max(forecast.samples(), search.budget() - forecast.spent() - 2 * forProof);
    SearchResult found = forecast.findJointly(side, constraints, expectations, left);
    List<Order> best = side.stream().flatMap(it -> found.best().orders(it).stream()).toList();

    Aim deny =
        Aim.deny(position, side, leader)
            .withIdle(
                ~(1 << position.board().index().number(leader))
                    & ((1 << position.board().powers().size()) - 1));
    Aim line = Aim.line(deny.side(), deny.power()).withIdle(deny.idle());
    Solver forLine = Solver.of(position, forProof);
    Solver forDenial = Solver.of(position, forProof);
    Optional<List<Order>> sure = forLine.sureOrders(line, constraints, best);
    if (position.phase().season() == Season.FALL) {
      Optional<List<Order>> held = sure;
      sure =
          forDenial
              .sureOrders(deny, constraints, held.orElse(best))
              .filter(it -> held.isPresent() || !it.containsAll(best));
    }
    return new JointDefence(
        sure.orElse(best), forecast.spent() + found.spent() + forLine.spent() + forDenial.spent());
  }
}

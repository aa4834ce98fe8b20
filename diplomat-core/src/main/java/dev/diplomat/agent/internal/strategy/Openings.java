package dev.diplomat.agent.internal.strategy;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Weight;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Varies the opening. Every game starts from the same position, so a power that always chose the
 * best strategy would always open alike, and an opponent could count on that. So the next best
 * openings are sought out, and in each game a lot gives some openings a bonus.
 */
public final class Openings {
  /** The most searches for an opening, each with an equal part of the budget. */
  private static final int SEARCHES = 6;

  private static final int MOST_CANDIDATES = 8;

  private Openings() {}

  /** Whether the position is that from which its board's games start. */
  public static boolean isOpening(Position position) {
    return position.phase().isMovement() && position.equals(position.board().start());
  }

  /** The bonus for the openings that this game's lot has drawn. It depends on the orders alone. */
  public static Weight<Strategy> variety(AgentSituation situation) {
    long seed = situation.call().seed();
    double share = situation.parameters().openingsDrawn();
    Criterion<Strategy> drawn =
        Criterion.of(
            "lot drawn for variety",
            it ->
                new SplitMix64(SplitMix64.mix(seed, it.orders().toString().hashCode()))
                        .chance(share)
                    ? 1
                    : 0);
    return drawn.times(situation.parameters().openingBonus());
  }

  /** The best opening, and the best ones that keep out of a place to which it moves. */
  static OrderBasis.Candidates find(OrderBasis basis, Forecast forecast, int budget) {
    int each = Math.max(forecast.samples(), budget / SEARCHES);
    Map<List<Order>, Strategy> found = new LinkedHashMap<>();
    List<Constraints> questions = new ArrayList<>(List.of(basis.constraints()));
    int spent = 0;
    for (int i = 0; i < questions.size() && spent + each <= budget; i++) {
      SearchResult result =
          forecast.find(basis.self(), questions.get(i), basis.expectations(), each);
      spent += result.spent();
      result.strategies().forEach(strategy -> found.putIfAbsent(strategy.orders(), strategy));
      for (Order order : i == 0 ? result.best().orders() : List.<Order>of()) {
        if (order instanceof Order.Move move) {
          Province place = move.to().province();
          questions.add(basis.constraints().keepingOutOf(place));
        }
      }
    }
    return new OrderBasis.Candidates(
        found.values().stream()
            .sorted(Comparator.comparingDouble(it -> -it.profit().average()))
            .limit(MOST_CANDIDATES)
            .toList(),
        spent);
  }
}

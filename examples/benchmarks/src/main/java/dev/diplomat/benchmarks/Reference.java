package dev.diplomat.benchmarks;

import com.google.common.math.StatsAccumulator;
import dev.diplomat.benchmarks.QualityBenchmark.Answer;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/**
 * A large search that judges others. The regret of some orders is how much less they bring than its
 * own, in centres, on average over its samples of the other powers' orders.
 */
final class Reference {
  /** No search that is judged gets this seed. */
  private static final long SEED = -1;

  /** So that benchmarks in one JVM pay for it once. */
  private static final Map<List<?>, Reference> MADE = new ConcurrentHashMap<>();

  /** Means over all turns and seeds. */
  record Verdict(double regret, double regretError, double adjudications) {}

  private record Solved(Turn turn, Forecast forecast, double profit) {
    static Solved of(Turn turn, int budget) {
      Search search = Search.builder().budget(budget).seed(SEED).build();
      Forecast forecast = search.forecast(turn.position(), turn.power(), Expectations.none());
      int left = budget - forecast.spent();
      return new Solved(
          turn,
          forecast,
          forecast
              .find(turn.power(), Constraints.none(), Expectations.none(), left)
              .best()
              .profit()
              .average());
    }

    double regretOf(List<Order> orders) {
      Checks.oneLegalOrderEach(turn, orders);
      return profit
          - forecast
              .assess(turn.power(), orders, Constraints.none(), Expectations.none())
              .profit()
              .average();
    }
  }

  private final List<Solved> solved;

  private Reference(List<Turn> turns, int budget) {
    solved = turns.stream().map(turn -> Solved.of(turn, budget)).toList();
  }

  static Reference of(List<Turn> turns, int budget) {
    List<?> asked = turns.stream().map(turn -> List.of(turn.position(), turn.power())).toList();
    return MADE.computeIfAbsent(List.of(asked, budget), unused -> new Reference(turns, budget));
  }

  Verdict judge(int seeds, BiFunction<Turn, Long, Answer> search) {
    Checks.that(seeds >= 1, "there is a seed to judge");
    StatsAccumulator regrets = new StatsAccumulator();
    StatsAccumulator adjudications = new StatsAccumulator();
    for (Solved each : solved) {
      double sum = 0;
      for (long seed = 1; seed <= seeds; seed++) {
        Answer answer = search.apply(each.turn, seed);
        sum += each.regretOf(answer.orders());
        adjudications.add(answer.adjudications());
      }
      regrets.add(sum / seeds);
    }
    double error = regrets.sampleStandardDeviation() / Math.sqrt(solved.size());
    return new Verdict(regrets.mean(), error, adjudications.mean());
  }
}

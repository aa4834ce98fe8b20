package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.Strategy;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A plain search to copy: it measures some plausible orders, and takes the best. */
public class BestSampleQualityBenchmark extends QualityBenchmark {
  @Override
  protected Answer search(Turn turn, int budget, long seed) {
    Search search = Search.builder().budget(budget).seed(seed).build();
    Forecast forecast = search.forecast(turn.position(), turn.power(), Expectations.none());
    Random random = new Random(seed);
    List<Strategy> tried =
        Stream.generate(() -> forecast.sample(turn.power(), random))
            .limit((budget - forecast.spent()) / forecast.samples())
            .distinct()
            .map(it -> forecast.assess(turn.power(), it, Constraints.none(), Expectations.none()))
            .toList();
    Strategy best = Collections.max(tried, Comparator.comparing(it -> it.profit().average()));
    return new Answer(best.orders(), forecast.spent() + tried.size() * forecast.samples());
  }
}

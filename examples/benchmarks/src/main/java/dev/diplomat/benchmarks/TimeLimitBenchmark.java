package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.search.Search;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * How well a time limit is kept: the percentiles of a search that has far more budget than time.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TimeLimitBenchmark extends Defaults {
  private static final int BUDGET = 10_000_000;

  @Param("50")
  public int limitMillis;

  private List<Turn> turns = List.of();
  private int cursor;

  /** Reads the turns. */
  @Setup
  public void load() {
    turns = Stage.ANY.turns(games);
  }

  /** One search, which must still give every unit a legal order. */
  @Benchmark
  public List<Order> search() {
    cursor = (cursor + 1) % turns.size();
    Turn turn = turns.get(cursor);
    Search search =
        Search.builder().budget(BUDGET).timeLimit(Duration.ofMillis(limitMillis)).seed(1).build();
    List<Order> orders = search.find(turn.position(), turn.power()).best().orders();
    Checks.oneLegalOrderEach(turn, orders);
    return orders;
  }
}

package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The same searches on one thread and on two, turn about, so that a machine whose speed drifts
 * slows both alike. The speed-up is the first counter over the second.
 */
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 20, time = 1)
public class ThreadsBenchmark extends Defaults {
  /** The time that each way took. */
  @AuxCounters(AuxCounters.Type.EVENTS)
  @State(Scope.Thread)
  public static class Clocks {
    public long oneThreadNanos;
    public long twoThreadsNanos;

    /** Starts an iteration's count. */
    @Setup(Level.Iteration)
    public void clear() {
      oneThreadNanos = 0;
      twoThreadsNanos = 0;
    }
  }

  private final ExecutorService helper = Executors.newSingleThreadExecutor();
  private final Search alone = Search.builder().seed(1).build();
  private final Search helped = alone.toBuilder().executor(helper).build();
  private List<Turn> turns = List.of();

  /** Reads the positions. */
  @Setup
  public void prepare() {
    turns = Stage.MIDDLE.turns(games);
  }

  /** Searches each turn both ways, and checks that they agree. */
  @Benchmark
  public void search(Clocks clocks) {
    for (Turn turn : turns) {
      long start = System.nanoTime();
      SearchResult first = alone.find(turn.position(), turn.power());
      long between = System.nanoTime();
      SearchResult second = helped.find(turn.position(), turn.power());
      clocks.oneThreadNanos += between - start;
      clocks.twoThreadsNanos += System.nanoTime() - between;
      Checks.same(first, second);
    }
  }

  /** Ends the helping thread. */
  @TearDown
  public void stop() {
    helper.shutdown();
  }
}

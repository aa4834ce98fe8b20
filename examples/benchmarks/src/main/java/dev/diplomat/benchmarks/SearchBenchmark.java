package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Strategy searches a second, and the adjudications a second within them, evaluation included. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Measurement(iterations = 5, time = 1)
public class SearchBenchmark extends Defaults {
  /** What the searches spent, which JMH prints as a second rate. */
  @AuxCounters
  @State(Scope.Thread)
  public static class Spent {
    public long adjudications;

    /** Starts an iteration's count. */
    @Setup(Level.Iteration)
    public void clear() {
      adjudications = 0;
    }
  }

  @Param({"OPENING", "MIDDLE", "END"})
  public Stage stage = Stage.MIDDLE;

  @Param({"2000", "20000", "200000"})
  public int budget;

  @Param({"1", "2"})
  public int threads;

  private Search search = Search.builder().build();
  private ExecutorService helpers = Executors.newCachedThreadPool();
  private List<Turn> turns = List.of();
  private int cursor;

  /** Checks that the orders are legal, within the budget, and the same as on one thread. */
  @Setup
  public void prepare() {
    turns = stage.turns(games);
    Search alone = Search.builder().budget(budget).seed(1).build();
    search = alone;
    if (threads > 1) {
      // The calling thread works too.
      helpers = Executors.newFixedThreadPool(threads - 1);
      search = alone.toBuilder().executor(helpers).build();
    }
    for (Turn turn : turns.subList(0, Stage.TURNS)) {
      SearchResult found = search.find(turn.position(), turn.power());
      Checks.oneLegalOrderEach(turn, found.best().orders());
      Checks.that(found.spent() > 0 && found.spent() <= budget, "the search keeps to its budget");
      if (threads > 1) {
        Checks.same(alone.find(turn.position(), turn.power()), found);
      }
    }
  }

  /** Searches in several turns at a call, so that every setting is timed on the same ones. */
  @Benchmark
  @OperationsPerInvocation(Stage.TURNS)
  public void search(Spent spent) {
    for (int i = 0; i < Stage.TURNS; i++) {
      Turn turn = turns.get(cursor);
      cursor = (cursor + 1) % turns.size();
      spent.adjudications += search.find(turn.position(), turn.power()).spent();
    }
  }

  /** Ends the helping threads. */
  @TearDown
  public void stop() {
    helpers.shutdown();
  }
}

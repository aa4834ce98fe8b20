package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Measures a search's quality against its time. On fixed turns it reports the milliseconds and the
 * adjudications of one search, and the {@linkplain Reference regret} of its orders. To measure your
 * own, add a subclass like {@link BestSampleQualityBenchmark}; {@link QualityChart} draws it.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 1)
public abstract class QualityBenchmark extends Defaults {
  private static final List<Stage> STAGES = List.of(Stage.OPENING, Stage.MIDDLE, Stage.END);
  private static final int TURNS = 3 * Stage.TURNS;

  /** What a search chose, and how many adjudications that took. */
  public record Answer(List<Order> orders, int adjudications) {}

  /** The figures that JMH prints beside the time. */
  @AuxCounters(AuxCounters.Type.EVENTS)
  @State(Scope.Thread)
  public static class Figures {
    private Reference.Verdict verdict = new Reference.Verdict(0, 0, 0);
    private int iterations = 1;

    /** JMH adds up a counter over all iterations, so each reports its share. */
    @Setup
    public void countIterations(BenchmarkParams run) {
      iterations = run.getMeasurement().getCount() * Math.max(1, run.getForks()) * run.getThreads();
    }

    /** The mean of one search. */
    public double adjudications() {
      return verdict.adjudications() / iterations;
    }

    /** The mean, in centres. */
    public double regret() {
      return verdict.regret() / iterations;
    }

    /** The standard error of the mean regret, over the turns. */
    public double regretError() {
      return verdict.regretError() / iterations;
    }
  }

  @Param({"500", "2000", "8000", "32000"})
  public int budget;

  /** The budget of the search that judges. */
  @Param("400000")
  public int reference;

  /** How many seeds each turn is judged on. */
  @Param("4")
  public int seeds;

  private List<Turn> turns = List.of();
  private Reference.Verdict verdict = new Reference.Verdict(0, 0, 0);

  /**
   * Chooses movement orders. It may read the budget as it likes, since time is what is compared.
   */
  protected abstract Answer search(Turn turn, int budget, long seed);

  /** Judges the search's answers, outside the time that is measured. */
  @Setup
  public void judge() {
    turns = STAGES.stream().flatMap(stage -> stage.turns(games).stream()).toList();
    verdict =
        Reference.of(turns, reference).judge(seeds, (turn, seed) -> search(turn, budget, seed));
  }

  /** One search, as the mean of all the turns. */
  @Benchmark
  @OperationsPerInvocation(TURNS)
  public List<Answer> quality(Figures figures) {
    figures.verdict = verdict;
    return turns.stream().map(turn -> search(turn, budget, 1)).toList();
  }
}

package dev.diplomat.benchmarks;

import dev.diplomat.benchmarks.Workload.Played;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/**
 * Times an evaluation of positions. To time your own, add a subclass like {@link
 * PositionValueBenchmark}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public abstract class EvaluationBenchmark extends Defaults {
  private static final int PHASES = 128;
  private static final int OUTCOMES = 32;
  private static final double SHARE_OF_ORDERS_KEPT = 0.75;

  /** One scorer and many outcomes of its phase, as in a search. */
  private static final class Batch {
    final Position position;
    final Power power;
    final Evaluation.Scorer scorer;
    final KernelState[] outcomes = new KernelState[OUTCOMES];
    final double total;

    Batch(Evaluation evaluation, Played phase, Random random) {
      position = phase.before();
      power = phase.orders().get(random.nextInt(phase.orders().size())).power();
      scorer = evaluation.prepare(position, power);
      for (int i = 0; i < OUTCOMES; i++) {
        List<Order> orders = new ArrayList<>(phase.orders());
        orders.removeIf(order -> random.nextDouble() > SHARE_OF_ORDERS_KEPT);
        outcomes[i] = KernelState.of(Adjudicator.adjudicate(position, orders).after());
      }
      total = sum(evaluation.prepare(position, power), outcomes);
      Checks.that(Double.isFinite(total), "values are finite");
    }
  }

  private List<Batch> batches = List.of();
  private Evaluation timed = Evaluation.standard();
  private int cursor;

  /** The evaluation to time. */
  protected abstract Evaluation evaluation();

  /** Makes the outcomes, by leaving out some of the orders that were played. */
  @Setup
  public void makeOutcomes() {
    timed = evaluation();
    Random random = new Random(1);
    batches =
        Workload.read(games).stream()
            .limit(PHASES)
            .map(phase -> new Batch(timed, phase, random))
            .toList();
  }

  /** The value of one outcome, which must be the one that another scorer gave it. */
  @Benchmark
  @OperationsPerInvocation(OUTCOMES)
  public double value() {
    Batch batch = next();
    double total = sum(batch.scorer, batch.outcomes);
    Checks.that(total == batch.total, "an outcome always has the same value");
    return total;
  }

  /** The preparation for one phase and power. */
  @Benchmark
  public Evaluation.Scorer prepare() {
    Batch batch = next();
    return timed.prepare(batch.position, batch.power);
  }

  private Batch next() {
    cursor = (cursor + 1) % batches.size();
    return batches.get(cursor);
  }

  private static double sum(Evaluation.Scorer scorer, KernelState[] outcomes) {
    double total = 0;
    for (KernelState outcome : outcomes) {
      total += scorer.value(outcome);
    }
    return total;
  }
}

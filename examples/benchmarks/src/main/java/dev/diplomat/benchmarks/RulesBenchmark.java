package dev.diplomat.benchmarks;

import dev.diplomat.benchmarks.Workload.Played;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Movement phases a second, through both doors of the rules. Each call takes the next phase of the
 * workload, so no position is met twice in a row.
 */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class RulesBenchmark extends Defaults {
  private static final int MOST_LEGAL_ORDERS = 1 << 14;
  private static final int PHASES_CHECKED_FOR_LEGALITY = 50;

  private final Kernel kernel = new Kernel(Board.standard());
  private final KernelState next = KernelState.of(Board.standard().start());
  private final int[] legal = new int[MOST_LEGAL_ORDERS];
  private List<Played> phases = List.of();
  private KernelState[] states = {};
  private int[][] packedOrders = {};
  private int cursor;

  /** Reads and packs the workload, and checks the answers that are about to be timed. */
  @Setup
  public void load(BenchmarkParams params) {
    phases = Workload.read(games);
    states = phases.stream().map(it -> KernelState.of(it.before())).toArray(KernelState[]::new);
    packedOrders = new int[states.length][];
    for (int i = 0; i < states.length; i++) {
      KernelState state = states[i];
      packedOrders[i] =
          phases.get(i).orders().stream().mapToInt(order -> kernel.pack(state, order)).toArray();
    }
    check(params.getBenchmark());
  }

  /** Validates and resolves a phase's packed orders, and writes the next position. */
  @Benchmark
  public KernelState kernel() {
    int phase = advance();
    kernel.adjudicate(states[phase], packedOrders[phase], packedOrders[phase].length, next);
    return next;
  }

  /** The same with values for orders and an immutable position. Nobody asks for the outcomes. */
  @Benchmark
  public Position adjudicatorNextPosition() {
    Played phase = phases.get(advance());
    return Adjudicator.adjudicate(phase.before(), phase.orders()).after();
  }

  /** The same, and an outcome for every order. */
  @Benchmark
  public Adjudication adjudicator() {
    Played phase = phases.get(advance());
    Adjudication adjudication = Adjudicator.adjudicate(phase.before(), phase.orders());
    Checks.that(adjudication.results().size() >= phase.orders().size(), "all orders are judged");
    return adjudication;
  }

  /** Every legal order of every power, packed. */
  @Benchmark
  public int kernelLegalOrders() {
    return kernel.legalOrders(states[advance()], legal);
  }

  /** Every legal order of every power, as values. */
  @Benchmark
  public List<Order> legalOrders() {
    return phases.get(advance()).before().legalOrders();
  }

  /** Runs no other door than the one to be timed, whose code the compiler would then mix in. */
  private void check(String benchmark) {
    for (int i = 0; i < phases.size(); i++) {
      cursor = i;
      if (benchmark.endsWith(".kernel")) {
        phases.get(i).check(kernel().toPosition());
      } else if (benchmark.endsWith(".adjudicator")) {
        phases.get(i).check(adjudicator().after());
      } else if (benchmark.endsWith(".adjudicatorNextPosition")) {
        phases.get(i).check(adjudicatorNextPosition());
      } else if (i < PHASES_CHECKED_FOR_LEGALITY) {
        checkLegalOrders(i);
      }
    }
  }

  private void checkLegalOrders(int phase) {
    cursor = phase;
    List<Order> values = legalOrders();
    cursor = phase;
    List<Order> unpacked =
        Arrays.stream(legal, 0, kernelLegalOrders())
            .mapToObj(order -> kernel.unpack(states[phase], order))
            .toList();
    Checks.same(values.size(), unpacked.size());
    Checks.that(values.containsAll(unpacked), "both doors list the same orders");
    Checks.that(values.stream().allMatch(phases.get(phase).before()::isLegal), "all are legal");
    Checks.that(
        values.containsAll(phases.get(phase).before().units().stream().map(Order::hold).toList()),
        "no unit is left out");
  }

  private int advance() {
    int phase = cursor;
    cursor = phase + 1 == states.length ? 0 : phase + 1;
    return phase;
  }
}

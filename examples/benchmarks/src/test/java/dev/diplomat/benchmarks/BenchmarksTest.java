package dev.diplomat.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.diplomat.benchmarks.Workload.Played;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Order;
import dev.diplomat.search.Evaluation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** That the benchmarks run and that their checks bite. No time is looked at. */
class BenchmarksTest {
  @Test
  void eachKindOfBenchmarkPassesItsChecks() throws RunnerException {
    System.setProperty("jmh.ignoreLock", "true");
    List<RunResult> results =
        List.copyOf(
            new Runner(
                    new OptionsBuilder()
                        .include("(Rules|Search|TimeLimit|PositionValue|DumbBot)Benchmark")
                        .param("stage", "END")
                        .param("budget", "300")
                        .param("threads", "2")
                        .forks(0)
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .measurementTime(TimeValue.milliseconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run());
    assertThat(results).hasSize(11);
  }

  @Test
  void theShippedGamesHaveEveryStageAndEveryKindOfOrder() {
    assertThat(Stage.values())
        .allMatch(stage -> stage.turns(Workload.SHIPPED).size() >= Stage.TURNS);
    assertThat(Workload.read(Workload.SHIPPED).stream().flatMap(phase -> phase.orders().stream()))
        .extracting(order -> order.getClass().getSimpleName())
        .containsOnly("Hold", "Move", "SupportHold", "SupportMove", "Convoy");
  }

  @Test
  void aWrongResultStopsABenchmark() {
    Played phase = Workload.read(Workload.SHIPPED).get(0);
    assertThatIllegalStateException().isThrownBy(() -> phase.check(phase.before()));
  }

  @Test
  void aPlayerThatForgetsUnitsIsNotTimed() {
    PlayerBenchmark benchmark =
        new PlayerBenchmark() {
          @Override
          protected PlayerFactory player() {
            return PlayerFactory.of(
                "lazy", seat -> turn -> List.of(Order.hold(turn.units().get(0))));
          }
        };
    assertThatIllegalStateException().isThrownBy(benchmark::checkOrders);
  }

  @Test
  void anEvaluationWithoutValuesIsNotTimed() {
    EvaluationBenchmark benchmark =
        new EvaluationBenchmark() {
          @Override
          protected Evaluation evaluation() {
            return (position, power) -> outcome -> Double.NaN;
          }
        };
    assertThatIllegalStateException().isThrownBy(benchmark::makeOutcomes);
  }
}

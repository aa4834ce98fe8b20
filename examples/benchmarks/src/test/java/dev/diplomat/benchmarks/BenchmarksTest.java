package dev.diplomat.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.collect.Lists;
import dev.diplomat.benchmarks.Workload.Played;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Order;
import dev.diplomat.search.Evaluation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    assertThat(results).hasSize(12);
  }

  @Test
  void theQualityChartHasACurveForEachSearch(@TempDir Path folder) throws Exception {
    System.setProperty("jmh.ignoreLock", "true");
    Path file = folder.resolve("quality.svg");
    String quick =
        " -f 0 -wi 0 -i 1 -r 1ms -v SILENT -p budget=50,200 -p reference=1000 -p seeds=1";
    QualityChart.main(
        Lists.asList(file.toString(), quick.strip().split(" ")).toArray(String[]::new));
    assertThat(Files.readString(file)).contains(">Diplomat<", ">BestSample<").doesNotContain("NaN");
  }

  @Test
  void holdingStillHasMoreRegretThanSearching() {
    Reference reference = Reference.of(Stage.OPENING.turns(), 2_000);
    QualityBenchmark ours = new DiplomatQualityBenchmark();
    double searching = reference.judge(1, (turn, seed) -> ours.search(turn, 500, seed)).regret();
    double holding =
        reference
            .judge(
                1,
                (turn, seed) ->
                    new QualityBenchmark.Answer(
                        turn.units().stream().<Order>map(Order::hold).toList(), 0))
            .regret();
    assertThat(holding).isGreaterThan(searching + 0.2);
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

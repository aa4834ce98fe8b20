package dev.diplomat.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.benchmarks.negotiation.NegotiationFigures;
import dev.diplomat.benchmarks.tricks.TrickFigures;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** That the programs behind the figures of strength run, on games too few to show anything. */
class ExperimentsTest {
  private static String outputOf(Executable program) throws Throwable {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.execute();
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8);
  }

  @Test
  void aDuelGivesTheGainOfTheFirstPlayer(@TempDir Path folder) throws Throwable {
    String[] ahead = {"dumbbot", "hold", "3", "1903", "1", folder.resolve("a").toString()};
    String[] behind = {"hold", "dumbbot", "3", "1903", "1", folder.resolve("b").toString()};
    assertThat(outputOf(() -> Duel.main(ahead))).containsPattern("by a seat: [1-9]");
    assertThat(outputOf(() -> Duel.main(behind))).containsPattern("by a seat: -[1-9]");
  }

  @Test
  void aScrupulousDiplomatIsCountedAsKeepingEveryPromise() throws Throwable {
    assertThat(outputOf(() -> NegotiationFigures.main(new String[] {"loyalty", "2", "100", "1"})))
        .contains("loyalty 1.00: promises kept 100.00%")
        .doesNotContain("loyalty 0.00: promises kept 100.00%");
  }

  @Test
  void everyTrickIsPlayedWithoutAnIncident(@TempDir Path folder) throws Throwable {
    String[] args = {"all", "2", "50", "1901", "1", folder.toString()};
    assertThat(outputOf(() -> TrickFigures.main(args)).lines())
        .hasSize(11)
        .allMatch(it -> it.contains("over an honest seat"));
  }
}

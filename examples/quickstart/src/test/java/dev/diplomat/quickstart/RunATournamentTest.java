package dev.diplomat.quickstart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class RunATournamentTest {
  @Test
  void printsStandingsAndTheBestTraits() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      RunATournament.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    assertThat(printed.toString(UTF_8))
        .contains("against dumbbot", "phases a game", "diplomat:budget=200:risk=0.")
        .doesNotContain("incidents", "failed", "NaN");
  }
}

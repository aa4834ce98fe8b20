package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviseCommandTest {
  private static final String QUICK = "diplomat:budget=300";

  @TempDir static Path folder;

  @BeforeAll
  static void playAYear() {
    Run run = Run.of("play", "--players", QUICK, "--seed", "1", "--until", "1901", "--out", game());
    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void advisesOnTheLatestPositionAndRepeatsItself() {
    Run run = advise("--power", "france");

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("France, Spring 1902:").contains("Why:", "Plan:", "Goal:");
    assertThat(advise("--power", "france").out()).isEqualTo(run.out());
  }

  @Test
  void knowsTheDealsOfThePhase() {
    assertThat(advise("--power", "Germany", "--phase", "S1901M").out()).contains("the promise to");
  }

  @Test
  void jsonHasOrdersProfitAndBothAnswers() throws IOException {
    Run run = advise("--power", "FRANCE", "--phase", "s1901m", "--why-not", "A Par H", "--json");
    JsonNode advice = new ObjectMapper().readTree(run.out());

    assertThat(advice.fieldNames())
        .toIterable()
        .containsExactly("orders", "profit", "why", "whyNot");
    assertThat(advice.get("orders")).hasSize(3);
    assertThat(advice.at("/profit/average").asDouble())
        .isBetween(advice.at("/profit/min").asDouble(), advice.at("/profit/max").asDouble());
    assertThat(advice.get("whyNot").asText()).contains("A PAR H");
  }

  @Test
  void badInputNamesTheValue() {
    assertRefused(advise("--power", "Spain"), "Spain", "AUSTRIA");
    assertRefused(advise("--power", "France", "--phase", "S1950M"), "S1950M", "S1901M", "S1902M");
    assertRefused(advise("--power", "France", "--phase", "soon"), "soon");
    assertRefused(
        advise("--power", "France", "--phase", "S1901M", "--why-not", "A Par - Mun"),
        "A PAR - MUN");
    assertRefused(Run.of("advise", game(), "--power", "France", "--player", "hold"), "hold");
  }

  private static void assertRefused(Run run, String... words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(words);
  }

  private static Run advise(String... options) {
    return Run.of(
        Stream.concat(Stream.of("advise", game(), "--player", QUICK), Stream.of(options))
            .toArray(String[]::new));
  }

  private static String game() {
    return folder.resolve("game.json").toString();
  }
}

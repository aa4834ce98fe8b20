package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  private static final String START =
      """
      {"op":"start","power":"ITALY","player":"hold","name":"S1901M",\
      "state":{"units":{"ITALY":["A ROM"]},"centers":{"ITALY":["ROM"]}}}\r
      """;

  @Test
  void aLineThatCannotBeReadSpoilsOnlyItself() {
    String input = "{\"op\":\"é\"}\n\n" + " ".repeat(17 << 20) + "\nhello\n" + START;

    Run run = Run.withInput(input.getBytes(ISO_8859_1), "serve");

    List<String> answers = run.out().lines().toList();
    assertThat(answers).hasSize(4);
    assertThat(answers.get(0)).contains("error", "UTF-8");
    assertThat(answers.get(1)).contains("error", "longer than");
    assertThat(answers.get(2)).contains("error", "JSON");
    assertThat(answers.get(3)).startsWith("{\"session\":");
    assertThat(run.status()).isZero();
  }

  @Test
  void theLaunchersWarmUpIsServed() {
    Run run = Run.of("warm-up");

    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void execRefusesADefinitionThatIsIncompleteOrTaken() {
    assertThat(Run.of("play", "--exec", "mine").err()).contains("NAME=COMMAND");
    assertThat(Run.of("tournament", "--games", "7", "--exec", "Hold=true").err())
        .contains("already");
    assertThat(Run.of("daide", "host", "--exec", "a=true", "--players", "a:b=1").err())
        .contains("no options");
  }
}

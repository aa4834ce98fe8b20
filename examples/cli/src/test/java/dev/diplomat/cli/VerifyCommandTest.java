package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class VerifyCommandTest {
  private static String game(String id, String unitAfter) {
    return """
    {"id":"%s","phases":[{"name":"S1901M","state":{"units":{"FRANCE":["A PAR"]}},\
    "orders":{"FRANCE":["A PAR - BUR"]}},{"name":"F1901M","state":{"units":{"FRANCE":["%s"]}}}]}
    """
        .formatted(id, unitAfter);
  }

  @Test
  void passesGamesThatAgree() {
    assertThat(Run.withInput(game("a", "A BUR") + game("b", "A BUR"), "verify", "-"))
        .isEqualTo(new Run(0, "2 games, 2 phases, no difference\n", ""));
  }

  @Test
  void namesTheGameAndThePhaseThatDiffer() {
    Run run = Run.withInput(game("a", "A BUR") + game("b", "A PIC"), "verify", "-");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines())
        .containsExactly(
            "standard input: game b, S1901M: FRANCE units: recorded A PIC, the rules give A BUR; FRANCE A PAR - BUR: moved",
            "2 games, 2 phases, 1 difference");
  }

  @Test
  void goesOnAfterBadInputAndExitsWithTwo() {
    Run run =
        Run.withInput(game("a", "A XYZ") + game("b", "A BUR") + "{", "verify", "nowhere", "-");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEqualTo("1 game, 1 phase, no difference\n");
    assertThat(run.err()).contains("nowhere: no such file", "F1901M", "XYZ", "line 3", "cut short");
    assertThat(Run.withInput("", "verify", "-").status()).isEqualTo(2);
  }

  @Test
  void goesOnAfterLinesOfBadJson() {
    String good = game("a", "A BUR");
    String input =
        good.substring(0, 17) + "\n" + good + "oops\n{\"id\":\"cut\n" + good + "{,}\n" + good;

    Run run = Run.withInput(input, "verify", "-");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEqualTo("3 games, 3 phases, no difference\n");
    assertThat(run.err().lines()).hasSize(4);
    assertThat(run.err()).contains("line 1", "line 3", "line 4", "line 6");
  }

  @Test
  void passesWhatConvertWrites() {
    for (String form : List.of("cicero", "python")) {
      Run converted = Run.withInput(game("a", "A BUR"), "convert", "-", "--to", form);

      assertThat(converted.out().contains("diplomat")).isEqualTo(form.equals("python"));
      assertThat(Run.withInput(converted.out(), "verify", "-").out())
          .startsWith("1 game, 1 phase, no");
    }
  }
}

package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PressCommandTest {
  private static final String PRESS = "PRP (DMZ (ENG FRA) (ECH))";
  private static final String ENGLISH =
      "I would like to suggest to you that England and France will not enter ENG any time.";

  @Test
  void translatesFromEitherFormToEither() {
    String input = "\ufeff" + PRESS + "\r\n\r\n" + ENGLISH + "\r\n prp(dmz(eng fra)(ech))";
    Run english = Run.withInput(input, "press", "-", "--to", "english");
    assertThat(english.status()).isZero();
    assertThat(english.out().lines()).containsExactly(ENGLISH, ENGLISH, ENGLISH);
    assertThat(Run.withInput(input, "press", "-", "--to", "daide").out().lines())
        .containsExactly(PRESS, PRESS, PRESS);
  }

  @Test
  void aBadLineSpoilsOnlyItself() {
    String input =
        String.join(
            "\n", "PRP (PCE (ENG XXX))", "I think Italy is loyal", "x".repeat(70_000), ENGLISH);
    Run run = Run.withInput(input, "press", "-", "--to", "daide");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out().lines())
        .containsExactly(
            "error: line 1, column 15: found \"XXX\", but expected a power such as AUS",
            "error: line 2: no DAIDE form: DAIDE lacks such an arrangement: Italy is loyal",
            "error: line 3: the line is longer than 65536 bytes",
            PRESS);
  }

  @Test
  void refusesPressAboveTheLevel() {
    Run run = Run.withInput(ENGLISH, "press", "-", "--to", "daide", "--level", "10");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).startsWith("error: ").contains("it needs 20");
  }
}

package dev.diplomat.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import org.junit.jupiter.api.Test;

/** A tripwire for a change that ruins play. Strength itself is measured in tournaments. */
class StrengthTest {
  private static final String AGENT = "diplomat:press=off:budget=500";

  @Test
  void oneDiplomatOutgrowsSixDumbBots() {
    Standings standings =
        Tournament.builder()
            .players(AGENT + ",dumbbot".repeat(6))
            .games(42)
            .until(1907)
            .seed(12)
            .build()
            .run();

    assertThat(standings.failures()).isEmpty();
    assertThat(standings.of(AGENT).incidents()).isZero();
    // An equal would hold 34 / 7 centres.
    assertThat(standings.of(AGENT).centers().low()).isGreaterThan(8);
  }
}

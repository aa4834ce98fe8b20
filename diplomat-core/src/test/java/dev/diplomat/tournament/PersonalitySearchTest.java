package dev.diplomat.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.bots.Bots;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PersonalitySearchTest {
  private final AtomicInteger played = new AtomicInteger();
  private final Tournament field =
      Tournament.builder()
          .players(List.of(Players.moody(played), Bots.hold()))
          .games(2)
          .seed(1)
          .until(1901)
          .build();

  @Test
  void findsTheOnlyTraitsThatPayAndPlaysNoGameTwice() {
    List<String> progress = new ArrayList<>();
    PersonalitySearch.Result result =
        PersonalitySearch.in(field)
            .onProgress((done, total) -> progress.add(done + "/" + total))
            .run();
    assertThat(result.best()).startsWith("moody:loyalty=0.1:risk=0.9:aggression=");
    assertThat(result.ranking()).hasSize(27).startsWith(result.best());
    assertThat(result.gain().low()).isPositive();
    assertThat(result.standings(result.best()).games()).hasSize(32);
    int games = 27 * 2 + 14 * 2 + 7 * 4 + 4 * 8 + 2 * 16 + 2 * 32;
    assertThat(played).hasValue(games);
    assertThat(progress).startsWith("0/" + games).endsWith(games + "/" + games);
  }

  @Test
  void resumesFromItsFolder(@TempDir Path folder) {
    PersonalitySearch search =
        PersonalitySearch.in(field)
            .vary("risk", List.of("0", "1"))
            .vary("loyalty", List.of("0", "1"))
            .folder(folder.resolve("search"));
    String first = search.run().toString();
    played.set(0);
    assertThat(search.run().toString()).isEqualTo(first).contains("best: moody:risk=1:loyalty=0");
    assertThat(played).hasValue(0);
  }

  @Test
  void aCandidateWhoseGamesFailIsReportedAndLoses() {
    PersonalitySearch.Result result =
        PersonalitySearch.in(field).vary("risk", List.of("7", "0")).run();
    assertThat(result.best()).isEqualTo("moody:risk=0");
    assertThat(result.failures()).hasSize(2);
  }

  @Test
  void anOptionThatThePlayerLacksIsRefusedBeforeAnyGame() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PersonalitySearch.in(field).vary("luck", List.of("1")).run())
        .withMessageContaining("luck");
    assertThat(played).hasValue(0);
  }
}

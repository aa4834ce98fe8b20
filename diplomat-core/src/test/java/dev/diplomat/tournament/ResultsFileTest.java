package dev.diplomat.tournament;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.FRANCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.diplomat.bots.Bots;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsFileTest {
  private final AtomicInteger played = new AtomicInteger();
  private final Tournament tournament =
      Tournament.builder()
          .players(List.of(Players.counted(played), Bots.hold()))
          .games(4)
          .seed(1)
          .until(1901)
          .build();
  private Path file;
  private String whole;

  @BeforeEach
  void playOnce(@TempDir Path folder) throws IOException {
    file = folder.resolve("results.jsonl");
    tournament.runner().threads(1).file(file).run();
    whole = Files.readString(file);
    played.set(0);
  }

  private Standings resume(String content) throws IOException {
    Files.writeString(file, content);
    return tournament.runner().threads(3).file(file).run();
  }

  private void assertRefused(String content, Tournament other, String... words) throws IOException {
    Files.writeString(file, content);
    assertThatIOException()
        .isThrownBy(() -> ResultsFile.open(file, other))
        .withMessageContainingAll(words);
    assertThat(Files.readString(file)).isEqualTo(content);
  }

  @Test
  void aResultIsOnDiskBeforeTheRunEnds() throws IOException {
    Files.delete(file);
    tournament
        .runner()
        .file(file)
        .onGame((summary, game) -> assertThat(file).content().contains(summary.toJson() + "\n"))
        .run();
    assertThat(file).hasContent(whole);
  }

  @Test
  void aRunCutShortAtAnyByteResumesToTheSameFile() throws IOException {
    int line = whole.indexOf('\n') + 1;
    for (int cut :
        new int[] {0, 1, 5, 40, line - 2, line - 1, line, line + 3, whole.length() - 9}) {
      played.set(0);
      resume(whole.substring(0, cut));
      assertThat(Files.readString(file)).isEqualTo(whole);
      assertThat(played)
          .hasValue(
              4
                  - (int)
                      whole.substring(0, cut).lines().filter(it -> it.endsWith("1901}}")).count());
    }
    resume(whole.substring(0, line + 30) + "\0\0\0");
    assertThat(Files.readString(file)).isEqualTo(whole);
  }

  @Test
  void linesAreSortedAtTheEnd() throws IOException {
    List<String> lines = whole.lines().toList();
    resume(lines.get(3) + "\n" + lines.get(1) + "\n" + lines.get(3) + "\n");
    assertThat(Files.readString(file)).isEqualTo(whole);
    assertThat(played).hasValue(2);
    assertThat(file.getParent().toFile().list()).hasSize(1);
  }

  @Test
  void aFileSavedByAnEditorIsRead() throws IOException {
    assertThat(resume("\uFEFF" + whole.replace("\n", " \r\n\r\n")).games()).hasSize(4);
    assertThat(resume(whole.replace('\n', '\r')).games()).hasSize(4);
    assertThat(played).hasValue(0);
  }

  @Test
  void aTournamentCanBeExtendedOrReadInPart() {
    assertThat(tournament.toBuilder().games(6).build().runner().file(file).run().games())
        .hasSize(6);
    assertThat(tournament.runner().file(file).run().games()).hasSize(4);
    assertThat(played).hasValue(2);
    assertThat(file).content().startsWith(whole).hasLineCount(6);
  }

  @Test
  void aFailedGameIsWrittenAndThenTriedAgain() throws IOException {
    Files.delete(file);
    tournament.toBuilder()
        .players(List.of(Players.failingAs(FRANCE), Bots.hold()))
        .build()
        .runner()
        .file(file)
        .run();
    assertThat(Files.readAllLines(file).get(2))
        .contains("\"error\":\"java.lang.NoClassDefFoundError");
    assertThat(tournament.runner().file(file).run().failures()).isEmpty();
    assertThat(played).hasValue(1);
    assertThat(Files.readString(file)).isEqualTo(whole);
  }

  @Test
  void anotherTournamentsFileIsLeftAlone() throws IOException {
    String torn = whole + "{\"game\":4,";
    assertRefused(torn, tournament.toBuilder().seed(2).build(), "line 1", "seed 1, not 2");
    assertRefused(torn, tournament.toBuilder().until(1905).build(), "last year 1901, not 1905");
    assertRefused(torn, tournament.toBuilder().players("random").build(), "players [counted, hold");
    Board changed = Board.standard().toBuilder().unit(Unit.army(FRANCE, "BUR")).build();
    assertRefused(
        torn, tournament.toBuilder().board(changed).build(), "board standard, not standard#");
  }

  @Test
  void anythingElseIsLeftAlone() throws IOException {
    assertRefused(whole.replace('\n', ' '), tournament, "line 1", "bad JSON");
    assertRefused("my notes", tournament, "line 1", "bad JSON");
    assertRefused("{\"game\":\"chess\"}", tournament, "version is missing");
    assertRefused("{\"game\":0,\"sea\n" + whole, tournament, "line 1", "bad JSON");
    assertRefused(whole.replace("\"version\":1", "\"version\":2"), tournament, "version 2");
    assertRefused(whole.replace("\"year\":1901", "\"year\":\"x\""), tournament, "year is \"x\"");
    assertRefused(whole.replace("null", "\"SPAIN\""), tournament, "\"winner\"");
    assertRefused(whole.replace("\"game\":1", "\"game\":9"), tournament, "line 2", "game 9 should");
    assertRefused(
        whole + whole.replace("\"RUSSIA\":4", "\"RUSSIA\":9"), tournament, "two different");
    assertRefused("{\"game\":" + " ".repeat(1 << 20), tournament, "longer than");
  }

  @Test
  void twoRunsCannotShareAFile() throws Exception {
    try (ResultsFile first = ResultsFile.open(file, tournament)) {
      assertThatIOException()
          .isThrownBy(() -> ResultsFile.open(file, tournament))
          .withMessageContaining("being written");
      assertThat(first.games()).hasSize(4);
      assertThat(ResultsFile.seedIn(file)).hasValue(1);
      assertThat(LockProbe.findsLocked(file)).isTrue();
    }
    assertThat(LockProbe.findsLocked(file)).isFalse();
  }

  @Test
  void anInterruptLosesNoResult() throws IOException {
    Files.delete(file);
    List<GameSummary> games = whole.lines().map(GameSummary::fromJson).toList();
    try (ResultsFile results = ResultsFile.open(file, tournament)) {
      Thread.currentThread().interrupt();
      for (int game : List.of(3, 1, 0, 2)) {
        results.add(games.get(game));
      }
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Files.readString(file)).isEqualTo(whole);
  }

  @Test
  void theKeptSampleOfVersionOneIsReadAndWrittenAlike() throws IOException {
    String sample;
    try (InputStream in = getClass().getResourceAsStream("results-v1.jsonl")) {
      sample = new String(in.readAllBytes(), UTF_8);
    }
    Files.writeString(file, sample);
    assertThat(ResultsFile.seedIn(file)).hasValue(7);
    Tournament old =
        Tournament.builder().players("dumbbot,random").seed(7).until(1935).games(3).build();
    try (ResultsFile results = ResultsFile.open(file, old)) {
      List<GameSummary> games = results.games();
      assertThat(games).map(GameSummary::toJson).isEqualTo(sample.lines().toList());
      assertThat(games.get(0).winner()).contains(AUSTRIA);
      assertThat(games.get(1).incidents()).isEqualTo(Map.of(FRANCE, 2));
      assertThat(old.unfinished(games)).containsExactly(2);
    }
  }
}

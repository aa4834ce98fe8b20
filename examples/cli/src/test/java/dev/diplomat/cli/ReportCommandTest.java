package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  @TempDir static Path folder;

  @BeforeAll
  static void playAYear() {
    Run run = play("--out", path("game.json"), "--html", path("played.html"));
    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void playAndReportWriteTheSamePage() throws IOException {
    Run run = Run.of("report", path("game.json"), "--html", path("reported.html"));

    assertThat(run.status()).isZero();
    assertThat(run.out() + run.err()).isEmpty();
    assertThat(read("reported.html"))
        .contains("Fall 1901", "dumbbot")
        .isEqualTo(read("played.html"));
  }

  @Test
  void bothWorkInAPipe() throws IOException {
    assertThat(Run.withInput(read("game.json"), "report", "-", "--html", "-").out())
        .isEqualTo(read("played.html"));
    assertThat(play("--html", "-").out()).isEqualTo(read("played.html"));
  }

  @Test
  void aPowersPageLeavesOutTheOtherSeats() {
    Run france = Run.of("report", path("game.json"), "--html", "-", "--power", "france");
    Run spain = Run.of("report", path("game.json"), "--html", "-", "--power", "spain");

    assertThat(france.out()).contains("as France sees it").doesNotContain("dumbbot");
    assertThat(spain.status()).isEqualTo(2);
    assertThat(spain.err()).contains("spain", "AUSTRIA");
  }

  @Test
  void aPageNeverOverwritesAGame() throws IOException {
    String game = read("game.json");
    Run report = Run.of("report", path("game.json"), "--html", path("./game.json"));
    Run play = play("--out", path("new.json"), "--html", path("new.json"));

    assertThat(report.status()).isEqualTo(2);
    assertThat(play.status()).isEqualTo(2);
    assertThat(report.err()).contains("would overwrite");
    assertThat(read("game.json")).isEqualTo(game);
  }

  @Test
  void aBadPlaceIsRefusedBeforeTheGameIsPlayed() {
    Run run = play("--html", path("missing/game.html"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("there is no folder");
  }

  @Test
  void whatIsNoGameLeavesNoPage() {
    Run run = Run.withInput("{\"phases\":7}", "report", "-", "--html", path("none.html"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("standard input", "phases");
    assertThat(folder.resolve("none.html")).doesNotExist();
  }

  private static Run play(String... options) {
    String[] common = {"play", "--players", "dumbbot,random", "--seed", "3", "--until", "1901"};
    return Run.of(Stream.of(common, options).flatMap(Arrays::stream).toArray(String[]::new));
  }

  private static String path(String name) {
    return folder.resolve(name).toString();
  }

  private static String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }
}

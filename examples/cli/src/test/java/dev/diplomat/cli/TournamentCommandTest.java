package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentCommandTest {
  @TempDir Path folder;

  private static Run tournament(String players, int games, String... more) {
    List<String> args = new ArrayList<>(List.of("tournament", "--until", "1901"));
    args.addAll(List.of("--players", players, "--games", Integer.toString(games)));
    args.addAll(List.of(more));
    return Run.of(args.toArray(String[]::new));
  }

  @Test
  void printsATableAndWritesALineForEachGame() throws IOException {
    Path file = folder.resolve("results.jsonl");
    Run run = tournament("DumbBot,hold", 7, "--seed", "1", "--out", file.toString(), "--by-power");
    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("player").contains("DumbBot against hold", "TURKEY");
    assertThat(run.err()).contains("7/7 games");
    assertThat(file).content().hasLineCount(7);
    JsonNode second = new ObjectMapper().readTree(Files.readAllLines(file).get(1));
    assertThat(second.get("game").intValue()).isEqualTo(1);
    assertThat(second.at("/seats/ENGLAND").textValue()).isEqualTo("DumbBot");
    assertThat(second.at("/centers/RUSSIA").intValue()).isEqualTo(4);
    assertThat(second.get("winner").isNull()).isTrue();
    assertThat(second.get("year").intValue()).isEqualTo(1901);
  }

  @Test
  void resumesWithTheSeedOfTheFileAndRefusesAnother() throws IOException {
    String file = folder.resolve("results.jsonl").toString();
    String seed = tournament("random", 2, "--out", file).err().lines().findFirst().orElseThrow();
    assertThat(tournament("random", 3, "--out", file).err())
        .contains(seed, "2/3 games were played earlier");
    String lines = Files.readString(Path.of(file));
    assertThat(
            tournament("random", 3, "--seed", seed.substring("seed ".length()), "--out", "-").out())
        .isEqualToNormalizingNewlines(lines);
    Run other = tournament("hold", 3, "--out", file);
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("another tournament");
    assertThat(Path.of(file)).hasContent(lines);
  }

  @Test
  void searchesAmongTheValuesGivenAndResumes() {
    String[] search = {"--vary", "risk=0,1", "--out", folder.resolve("search").toString()};
    Run first = tournament("diplomat:budget=50,hold", 2, search);
    assertThat(first.status()).isZero();
    assertThat(first.out()).contains("best: diplomat:budget=50:risk=", "in 2 new pairs of games");
    assertThat(tournament("diplomat:budget=50,hold", 2, search).out()).isEqualTo(first.out());
  }

  @Test
  void playsOnAnotherBoard() {
    Run run = tournament("dumbbot,random", 2, "--map", "standard_france_austria", "--by-power");
    assertThat(run.out()).contains("AUSTRIA", "FRANCE").doesNotContain("TURKEY");
  }

  @Test
  void badUsageIsNamed() {
    assertThat(
            List.of(
                tournament("hold", 0),
                tournament("nobody", 1),
                tournament("diplomat:risk=7", 1),
                tournament("hold", 1, "--threads", "0"),
                tournament("hold", 1, "--out", folder.toString()),
                tournament("hold", 1, "--vary", "risk"),
                tournament("hold", 1, "--best-personality")))
        .zipSatisfy(
            List.of(
                "not 0", "nobody", "risk=7", "threads", "no plain file", "risk=0.2", "no option"),
            (run, words) -> {
              assertThat(run.status()).isEqualTo(2);
              assertThat(run.err()).contains(words);
            });
  }

  @Test
  void timeLeftComesFromTheGamesOfThisRun() {
    StringWriter log = new StringWriter();
    AtomicLong now = new AtomicLong();
    ProgressBar bar = new ProgressBar(new PrintWriter(log), false, now::get);
    bar.update(50, 100);
    now.set(TimeUnit.SECONDS.toNanos(1));
    bar.update(51, 100);
    now.set(TimeUnit.SECONDS.toNanos(20));
    bar.update(60, 100);
    assertThat(log.toString().lines())
        .containsExactly(
            "[###############...............] 50/100 games were played earlier",
            "[##################............] 60/100 games, 0:01:20 left");
  }
}

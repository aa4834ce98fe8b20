package dev.diplomat.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark in local mode. */
class SparkTournamentTest {
  private static final String PLAYERS = "diplomat:budget=200,random,dumbbot";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  private int onSpark(String players, Path file) {
    return Main.run(
        new PrintWriter(out),
        new PrintWriter(err),
        "--players=" + players,
        "--games=7",
        "--until=1903",
        "--out=" + file);
  }

  @Test
  void finishesAnInterruptedRunAsThreadsWould() throws IOException {
    Path local = folder.resolve("local.jsonl");
    Standings standings =
        Tournament.builder()
            .players(PLAYERS)
            .games(7)
            .seed(3)
            .until(1903)
            .build()
            .runner()
            .file(local)
            .run();
    String lines = Files.readString(local);
    Path cluster =
        Files.writeString(folder.resolve("spark.jsonl"), lines.substring(0, lines.length() / 4));

    assertThat(onSpark(PLAYERS, cluster)).isZero();
    assertThat(cluster).hasSameBinaryContentAs(local);
    assertThat(out.toString()).isEqualToIgnoringNewLines(standings.toString());

    assertThat(onSpark("hold", cluster)).isEqualTo(2);
    assertThat(err.toString()).contains("another tournament");
    assertThat(cluster).hasSameBinaryContentAs(local);
  }

  @Test
  void reportsGamesThatFailOnAnExecutor() {
    Path file = folder.resolve("spark.jsonl");
    assertThat(onSpark("diplomat:risk=7,hold", file)).isEqualTo(1);
    assertThat(file).content().hasLineCount(7).contains("\"error\":", "risk");
  }
}

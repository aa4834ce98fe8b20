package dev.diplomat.spark;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.tournament.GameSummary;
import dev.diplomat.tournament.ResultsFile;
import dev.diplomat.tournament.Standings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * {@code diplomat tournament} for {@code spark-submit}: the same options, and the same results
 * file. Without a master it runs on this machine's cores, listening on loopback alone.
 */
@Command(name = "tournament.jar", description = "Plays a tournament on Apache Spark.")
public final class Main implements Callable<Integer> {
  private static final int GAMES_FAILED = 1;
  private static final int BAD_INPUT = 2;

  @Option(names = "--players", required = true, paramLabel = "LIST")
  String players = "";

  @Option(names = "--games", required = true, paramLabel = "N")
  int games;

  @Option(names = "--out", required = true, paramLabel = "FILE")
  Path results = Path.of("");

  @Option(names = "--seed", paramLabel = "N")
  Optional<Long> seed = Optional.empty();

  @Option(names = "--until", paramLabel = "YEAR")
  int until = Recipe.TO_THE_END;

  @Option(names = "--map", paramLabel = "FILE")
  Optional<String> map = Optional.empty();

  @Option(names = "--help", usageHelp = true)
  boolean help;

  private final PrintWriter out;
  private final PrintWriter err;

  private Main(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  /** Runs the tournament, and exits with 0, with 1 if a game failed, or with 2 for bad input. */
  public static void main(String[] args) {
    CommandLine console = new CommandLine(CommandLine.Model.CommandSpec.create());
    System.exit(run(console.getOut(), console.getErr(), args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main(out, err)).setOut(out).setErr(err).execute(args);
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    Standings standings;
    try {
      Recipe recipe = new Recipe(MapFile.write(board()), players, games, chooseSeed(), until);
      err.println("seed " + recipe.tournament().seed());
      try (JavaSparkContext spark = new JavaSparkContext(settings("Diplomat tournament"))) {
        standings = SparkTournament.run(spark, recipe, results);
      }
    } catch (IllegalArgumentException | IOException e) {
      err.println("tournament: " + e.getMessage());
      return BAD_INPUT;
    }
    out.println(standings);
    standings.failures().stream().map(GameSummary::toJson).forEach(err::println);
    return standings.failures().isEmpty() ? 0 : GAMES_FAILED;
  }

  private Board board() throws IOException {
    Optional<Board> shipped = Board.shipped(map.orElse("standard"));
    return shipped.isPresent() ? shipped.get() : MapFile.read(Path.of(map.orElseThrow()));
  }

  private long chooseSeed() throws IOException {
    return seed.isPresent()
        ? seed.get()
        : ResultsFile.seedIn(results)
            .orElse(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE));
  }

  /** What {@code spark-submit} was told comes first. */
  static SparkConf settings(String name) {
    SparkConf settings =
        new SparkConf()
            .setAppName(name)
            .setIfMissing("spark.master", "local[*]")
            .setIfMissing("spark.ui.enabled", "false");
    if (settings.get("spark.master").startsWith("local")) {
      settings.setIfMissing("spark.driver.host", "127.0.0.1");
      settings.setIfMissing("spark.driver.bindAddress", "127.0.0.1");
    }
    return settings;
  }
}

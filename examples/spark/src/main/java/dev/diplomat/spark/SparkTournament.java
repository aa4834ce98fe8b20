package dev.diplomat.spark;

import dev.diplomat.tournament.GameSummary;
import dev.diplomat.tournament.ResultsFile;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;

/** Deals out the games that a results file lacks, and writes them to it as they come back. */
final class SparkTournament {
  /** A task for each game spreads uneven games best, until the driver has too many to track. */
  private static final int MOST_TASKS = 20_000;

  private static final int POLL_MILLIS = 200;

  private SparkTournament() {}

  static Standings run(JavaSparkContext spark, Recipe recipe, Path out)
      throws IOException, InterruptedException, ExecutionException {
    Tournament tournament = recipe.tournament();
    try (ResultsFile file = ResultsFile.open(out, tournament)) {
      List<Integer> games = tournament.unfinished(file.games());
      if (!games.isEmpty()) {
        // Unlike a job's result, an accumulator reaches the driver as each task ends.
        CollectionAccumulator<String> lines = spark.sc().collectionAccumulator();
        JavaFutureAction<Void> job =
            spark
                .parallelize(games, Math.min(games.size(), MOST_TASKS))
                .foreachAsync(game -> lines.add(recipe.tournament().play(game).toJson()));
        try {
          copy(lines, job, file);
        } finally {
          job.cancel(true);
        }
      }
      return tournament.standings(file.games());
    }
  }

  private static void copy(
      CollectionAccumulator<String> lines, JavaFutureAction<Void> job, ResultsFile file)
      throws IOException, InterruptedException, ExecutionException {
    int written = 0;
    for (boolean done = false; !done; ) {
      Thread.sleep(POLL_MILLIS);
      done = job.isDone();
      List<String> arrived = lines.value();
      for (; written < arrived.size(); written++) {
        file.add(GameSummary.fromJson(arrived.get(written)));
      }
    }
    job.get();
  }
}

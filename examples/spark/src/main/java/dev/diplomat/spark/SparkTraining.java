package dev.diplomat.spark;

import dev.diplomat.training.games.GameRecipe;
import dev.diplomat.training.games.GameRunner;
import dev.diplomat.training.games.PlayedGame;
import dev.diplomat.training.games.Population;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * {@code training.jar} for {@code spark-submit}: the same options, and the same weights. The
 * executors play each round's games, and the driver learns from them.
 */
public final class SparkTraining implements GameRunner, AutoCloseable {
  /** Each task reads the nets anew, so there are only enough to even out long games. */
  private static final int TASKS_PER_CORE = 3;

  /** Started with the first games, so that help and bad input need no cluster. */
  private @Nullable JavaSparkContext spark;

  SparkTraining() {}

  /** Exits with 0, or with 2 for bad input. */
  public static void main(String[] args) {
    int status;
    try (SparkTraining runner = new SparkTraining()) {
      status = dev.diplomat.training.Main.command(runner).execute(args);
    }
    System.exit(status);
  }

  @Override
  public List<PlayedGame> play(GameRecipe recipe, List<Long> seeds) {
    if (spark == null) {
      spark = new JavaSparkContext(Main.settings("Diplomat training"));
    }
    Broadcast<GameRecipe> shared = spark.broadcast(recipe);
    try {
      return spark
          .parallelize(seeds, Math.min(seeds.size(), TASKS_PER_CORE * spark.defaultParallelism()))
          .mapPartitions(
              own -> {
                Population population = shared.value().population();
                List<PlayedGame> games = new ArrayList<>();
                own.forEachRemaining(seed -> games.add(population.play(seed)));
                return games.iterator();
              })
          .collect();
    } finally {
      shared.destroy();
    }
  }

  @Override
  public void close() {
    if (spark != null) {
      spark.close();
    }
  }
}

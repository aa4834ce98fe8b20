package dev.diplomat.training.games;

import java.util.List;

/** Where a round's games are played: on this machine's cores, or on a cluster. */
@FunctionalInterface
public interface GameRunner {
  /** One game for each seed, in that sequence. */
  List<PlayedGame> play(GameRecipe recipe, List<Long> seeds);

  /** Plays on the threads of the fork-join pool from which it is called. */
  static GameRunner local() {
    return (recipe, seeds) -> {
      Population population = recipe.population();
      return seeds.parallelStream().map(population::play).toList();
    };
  }
}

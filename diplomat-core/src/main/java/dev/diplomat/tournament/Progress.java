package dev.diplomat.tournament;

/** Hears how far a run has come, on the thread that started it. */
@FunctionalInterface
public interface Progress {
  /**
   * Called before the first game, with the games that a results file already holds, and after each
   * game.
   */
  void update(int done, int total);
}

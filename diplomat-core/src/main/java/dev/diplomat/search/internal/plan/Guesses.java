package dev.diplomat.search.internal.plan;

import java.util.List;

/**
 * What each power might play.
 *
 * @param byPower its strategies, all equally likely; a likely plan is there several times
 * @param found its strategies in the sequence in which they were found, so the best come last
 * @param spent the adjudications that the guesses cost
 */
public record Guesses(List<List<Guess>> byPower, List<List<Guess>> found, int spent) {
  Guesses(List<List<Guess>> found, int spent) {
    this(found, found, spent);
  }

  /** One strategy, for a power that keeps only the expectations likelier than its temptation. */
  static final class Guess {
    final int[] orders;
    final double temptation;

    /** Whether it is played from habit, whatever it is worth. */
    final boolean habitual;

    Guess(int[] orders, double temptation) {
      this(orders, temptation, false);
    }

    Guess(int[] orders, double temptation, boolean habitual) {
      this.orders = orders;
      this.temptation = temptation;
      this.habitual = habitual;
    }
  }
}

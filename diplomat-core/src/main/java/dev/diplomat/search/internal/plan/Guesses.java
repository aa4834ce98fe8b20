package dev.diplomat.search.internal.plan;

import java.util.List;

/** For each power, the strategies that it might play, all equally likely. */
public record Guesses(List<List<Guess>> byPower, int spent) {
  /** One strategy, for a power that keeps only the expectations likelier than its temptation. */
  static final class Guess {
    final int[] orders;
    final double temptation;

    Guess(int[] orders, double temptation) {
      this.orders = orders;
      this.temptation = temptation;
    }
  }
}

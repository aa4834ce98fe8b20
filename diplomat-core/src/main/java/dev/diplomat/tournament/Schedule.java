package dev.diplomat.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Each game's seed and seating. Both depend on the tournament's seed and the game's number alone.
 */
final class Schedule {
  /** Seeds have 48 bits, which every JSON reader keeps exact. */
  private static final int SPARE_BITS = 16;

  private Schedule() {}

  static long seed(long tournamentSeed, int game) {
    return scatter(scatter(tournamentSeed) + game) >>> SPARE_BITS;
  }

  /**
   * Who sits where. In each cycle of as many games as seats, everybody has every seat once. Cycles
   * after the first are shuffled, or the same two would always sit side by side.
   */
  static <T> List<T> seating(List<T> lineUp, long tournamentSeed, int game) {
    List<T> seating = new ArrayList<>(lineUp);
    int cycle = game / seating.size();
    if (cycle > 0) {
      Collections.shuffle(seating, new Random(seed(tournamentSeed, -cycle)));
    }
    Collections.rotate(seating, game % seating.size());
    return seating;
  }

  /** The mixing step of SplitMix64. */
  private static long scatter(long value) {
    long mixed = value + 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}

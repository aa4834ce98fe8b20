package dev.diplomat.benchmarks.negotiation;

import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A ratio of two sums. Its interval takes each game as one observation, since its events are
 * linked.
 */
final class Ratio {
  private static final double Z_95 = 1.96;

  private final SortedMap<Integer, double[]> games = new TreeMap<>();

  /** Counts one case, and what it adds to the numerator. */
  synchronized void add(int game, double amount) {
    double[] sums = games.computeIfAbsent(game, unused -> new double[2]);
    sums[0] += amount;
    sums[1]++;
  }

  void add(int game, boolean hit) {
    add(game, hit ? 1 : 0);
  }

  synchronized String format(double scale, String unit) {
    double above = games.values().stream().mapToDouble(sums -> sums[0]).sum();
    double below = games.values().stream().mapToDouble(sums -> sums[1]).sum();
    if (games.size() < 2) {
      return "too few games";
    }
    double ratio = above / below;
    double squares =
        games.values().stream().mapToDouble(sums -> Math.pow(sums[0] - ratio * sums[1], 2)).sum();
    double margin = Z_95 * Math.sqrt(squares * games.size() / (games.size() - 1)) / below;
    return String.format(
        Locale.ROOT, "%.2f%s ± %.2f (of %.0f)", scale * ratio, unit, scale * margin, below);
  }

  String percent() {
    return format(100, "%");
  }
}

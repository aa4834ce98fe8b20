package dev.diplomat.tournament;

import java.util.Locale;

/**
 * A measured figure with its 95% confidence interval. Where the games are too few to bound it, the
 * interval is all that the figure could be, which may be infinite.
 *
 * @param value the figure in the games played
 * @param low the lower end of the interval
 * @param high the upper end of the interval
 */
public record Estimate(double value, double low, double high) {
  /** Whether a figure lies outside the interval: a difference is significant if it excludes 0. */
  public boolean excludes(double figure) {
    return figure < low || figure > high;
  }

  /** As in {@code 6.30 (5.93 to 6.67)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", value, low, high);
  }
}

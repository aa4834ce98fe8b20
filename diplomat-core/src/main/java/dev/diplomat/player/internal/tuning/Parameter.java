package dev.diplomat.player.internal.tuning;

/**
 * Describes one tunable number.
 *
 * @param name as a spec gives it, such as {@code search.guessShare}
 * @param standard the value that the library ships with
 * @param whole whether only whole numbers will do
 */
public record Parameter(
    String name, double standard, double min, double max, boolean whole, String meaning) {
  /** Throws unless this parameter may take the value. */
  public void check(double value) {
    if (!(value >= min && value <= max) || (whole && value != Math.rint(value))) {
      throw new IllegalArgumentException(
          "%s is a %s from %s to %s, not %s"
              .formatted(
                  name, whole ? "whole number" : "number", plain(min), plain(max), plain(value)));
    }
  }

  private static String plain(double number) {
    return number == (long) number ? Long.toString((long) number) : Double.toString(number);
  }
}

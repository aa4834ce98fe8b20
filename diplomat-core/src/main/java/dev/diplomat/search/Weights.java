package dev.diplomat.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * The weights of the position value, one set for after a spring and one for after a fall. A set has
 * a weight for each {@link Feature}, and then for each {@link Standing} a table of what such a
 * centre is worth by the number of own units, and of one rival's, in or next to it.
 */
final class Weights {
  /** Counts of units run from 0 to this, less one, which stands for any more too. */
  static final int COUNTS = 4;

  static final int FIRST_TABLE = Feature.values().length;
  static final int TABLE_SIZE = COUNTS * COUNTS;
  static final int SIZE = FIRST_TABLE + Standing.values().length * TABLE_SIZE;
  static final Weights FITTED = load();

  private final double[] spring;
  private final double[] fall;
  double[] knobs = new double[32];

  Weights(double[] spring, double[] fall) {
    this.spring = spring.clone();
    this.fall = fall.clone();
  }

  double[] of(boolean settlesCenters) {
    return settlesCenters ? fall : spring;
  }

  @SuppressWarnings("EnumOrdinal") // The weights are an array for speed.
  static int slot(Feature feature) {
    return feature.ordinal();
  }

  @SuppressWarnings("EnumOrdinal")
  static int slot(Standing standing) {
    return FIRST_TABLE + standing.ordinal() * TABLE_SIZE;
  }

  /** Reads lines of a season, the name of a feature or a standing, and its weights. */
  static Weights parse(String text) {
    double[] spring = new double[SIZE];
    double[] fall = new double[SIZE];
    for (String line :
        text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList()) {
      String[] words = line.strip().split("\\s+", -1);
      int first =
          words.length == 3 ? slot(Feature.valueOf(words[1])) : slot(Standing.valueOf(words[1]));
      for (int i = 2; i < words.length; i++) {
        (words[0].equals("fall") ? fall : spring)[first + i - 2] = Double.parseDouble(words[i]);
      }
    }
    return new Weights(spring, fall);
  }

  private static Weights load() {
    try (InputStream in =
        Objects.requireNonNull(Weights.class.getResourceAsStream("weights.txt"))) {
      return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

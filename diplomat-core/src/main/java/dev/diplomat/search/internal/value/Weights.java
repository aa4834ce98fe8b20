package dev.diplomat.search.internal.value;

import dev.diplomat.rules.Season;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The weights of the linear value, one set for the orders of each season. A set has a weight for
 * each {@link Feature}, and then for each {@link Standing} a table of what such a centre is worth
 * by the number of own units, and of one rival's, in or next to it.
 */
public final class Weights {
  /** Counts of units run from 0 to this, less one, which stands for any more too. */
  static final int COUNTS = 4;

  static final int FIRST_TABLE = Feature.values().length;
  static final int TABLE_SIZE = COUNTS * COUNTS;
  public static final int SIZE = FIRST_TABLE + Standing.values().length * TABLE_SIZE;
  public static final Weights FITTED = load();

  private final Map<Season, double[]> bySeason = new EnumMap<>(Season.class);

  /** All zero, to be filled in through {@link #of}. */
  public Weights() {
    for (Season season : Season.values()) {
      bySeason.put(season, new double[SIZE]);
    }
  }

  public double[] of(Season season) {
    return Objects.requireNonNull(bySeason.get(season));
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
    Weights weights = new Weights();
    for (String line :
        text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList()) {
      String[] words = line.strip().split("\\s+", -1);
      int first =
          words.length == 3 ? slot(Feature.valueOf(words[1])) : slot(Standing.valueOf(words[1]));
      for (int i = 2; i < words.length; i++) {
        weights.of(Season.valueOf(words[0].toUpperCase(Locale.ROOT)))[first + i - 2] =
            Double.parseDouble(words[i]);
      }
    }
    return weights;
  }

  /** In the form of {@code weights.txt}. */
  public String write() {
    StringBuilder text =
        new StringBuilder("# Fitted on self-play by WeightFitter. Weights explains the lines.\n");
    for (Season season : Season.values()) {
      double[] set = of(season);
      for (Feature feature : Feature.values()) {
        text.append(line(season + " " + feature, set, slot(feature), 1));
      }
      for (Standing standing : Standing.values()) {
        text.append(line(season + " " + standing, set, slot(standing), TABLE_SIZE));
      }
    }
    return text.toString();
  }

  private static String line(String head, double[] set, int first, int count) {
    StringBuilder line = new StringBuilder(head);
    for (int i = first; i < first + count; i++) {
      line.append(String.format(Locale.ROOT, " %.3f", set[i]));
    }
    return line + "\n";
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

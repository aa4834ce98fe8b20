package dev.diplomat.player;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The options of a spec, with readers that refuse a bad value in clear words.
 *
 * <pre>{@code
 * double loyalty = seat.options().number("loyalty", 0, 1).orElse(0.5);
 * boolean talks = seat.options().flag("press").orElse(true);
 * }</pre>
 *
 * <p>The case of a name does not matter. Each reader is empty if the option was not given, and
 * throws {@link IllegalArgumentException} if its value will not do.
 */
public final class Options {
  private static final Options NONE = new Options(Collections.emptySortedMap());

  private final SortedMap<String, String> values;

  private Options(SortedMap<String, String> values) {
    this.values = values;
  }

  /** No options. */
  public static Options none() {
    return NONE;
  }

  /** These options and one more, which replaces any of the same name. */
  public Options with(String name, String value) {
    SortedMap<String, String> more = new TreeMap<>(values);
    more.put(name.toLowerCase(Locale.ROOT), Objects.requireNonNull(value, "value"));
    return new Options(more);
  }

  /** The names given, in lower case and alphabetical order. */
  public List<String> names() {
    return List.copyOf(values.keySet());
  }

  /** The value as it was written. */
  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name.toLowerCase(Locale.ROOT)));
  }

  /** A number from {@code min} to {@code max}, both included. */
  public Optional<Double> number(String name, double min, double max) {
    return text(name)
        .map(
            text -> {
              try {
                double value = new BigDecimal(text).doubleValue();
                if (value >= min && value <= max) {
                  return value;
                }
              } catch (NumberFormatException e) {
                throw refuse(name, text, "a number from " + min + " to " + max);
              }
              throw refuse(name, text, "a number from " + min + " to " + max);
            });
  }

  /** A whole number from {@code min} to {@code max}, both included. */
  public Optional<Integer> integer(String name, int min, int max) {
    return text(name)
        .map(
            text -> {
              if (!text.matches("[-+]?[0-9]{1,18}")
                  || Long.parseLong(text) < min
                  || Long.parseLong(text) > max) {
                throw refuse(name, text, "a whole number from " + min + " to " + max);
              }
              return Integer.parseInt(text);
            });
  }

  /** A switch: {@code on} or {@code off}; {@code true}, {@code yes} and their opposites do too. */
  public Optional<Boolean> flag(String name) {
    return text(name)
        .map(
            text ->
                switch (text.toLowerCase(Locale.ROOT)) {
                  case "on", "true", "yes" -> true;
                  case "off", "false", "no" -> false;
                  default -> throw refuse(name, text, "on or off");
                });
  }

  private static IllegalArgumentException refuse(String name, String text, String wanted) {
    return new IllegalArgumentException(
        "option " + name + " must be " + wanted + ", not " + Specs.quote(text));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Options that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  /** As in a spec: {@code :budget=5000:press=off}. */
  @Override
  public String toString() {
    return values.entrySet().stream().map(option -> ":" + option).collect(Collectors.joining());
  }
}

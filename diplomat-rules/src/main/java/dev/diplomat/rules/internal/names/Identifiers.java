package dev.diplomat.rules.internal.names;

import java.util.Locale;
import java.util.regex.Pattern;

/** What may name a power or a province: short, upper case, and safe to write anywhere. */
public final class Identifiers {
  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,39}");
  private static final int LONGEST_QUOTE = 60;

  private Identifiers() {}

  public static String canonical(String text, String kind) {
    if (!VALID.matcher(text).matches()) {
      throw new IllegalArgumentException(
          quote(text) + " cannot name a " + kind + ": use 1 to 40 letters, digits, _ or -");
    }
    return text.toUpperCase(Locale.ROOT);
  }

  public static boolean isCanonical(String text) {
    return VALID.matcher(text).matches() && text.equals(text.toUpperCase(Locale.ROOT));
  }

  /** Foreign text as an error message may show it: short, and without control characters. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + shown.replaceAll("[\\p{Cc}\\p{Cf}]", " ") + '"';
  }
}

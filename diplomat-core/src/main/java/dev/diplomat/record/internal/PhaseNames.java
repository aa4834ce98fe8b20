package dev.diplomat.record.internal;

import com.google.common.base.Strings;
import dev.diplomat.rules.Phase;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of phases, as the Python package has them. */
public final class PhaseNames {
  /** The name of the position in which a game ended. */
  public static final String COMPLETED = "COMPLETED";

  private static final Pattern LONG_FORM =
      Pattern.compile(
          "\\s*(SPRING|FALL|WINTER) (\\d+) (MOVEMENT|RETREATS?|ADJUSTMENTS?)\\s*",
          Pattern.CASE_INSENSITIVE);

  private PhaseNames() {}

  /** Whether a name is that of the end. */
  public static boolean isCompleted(String name) {
    return name.strip().equalsIgnoreCase(COMPLETED);
  }

  /** Reads "S1901M" or "SPRING 1901 MOVEMENT". */
  public static Phase read(String name) {
    Matcher words = LONG_FORM.matcher(name);
    return Phase.of(
        words.matches()
            ? words.group(1).charAt(0) + words.group(2) + words.group(3).charAt(0)
            : name);
  }

  /** The year has at least four digits: S0001M. */
  public static String write(Phase phase) {
    String plain = phase.toString();
    return plain.charAt(0) + Strings.padStart(plain.substring(1), 5, '0');
  }
}

package dev.diplomat.agent.internal.explain;

import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Locale;

/** How explanations write numbers and lists. */
public final class Wording {
  /** Anything smaller would be written as zero. */
  public static final double LEAST_SHOWN = 0.005;

  private Wording() {}

  public static String signed(double amount) {
    return Math.abs(amount) < LEAST_SHOWN ? "0.00" : String.format(Locale.ROOT, "%+.2f", amount);
  }

  public static String names(List<Power> powers) {
    return joined(powers.stream().map(Power::displayName).toList());
  }

  /** "A, B and C". */
  public static String joined(List<?> items) {
    List<String> words = items.stream().map(Object::toString).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }
}

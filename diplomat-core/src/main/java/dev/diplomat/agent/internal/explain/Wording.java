package dev.diplomat.agent.internal.explain;

import com.google.common.base.Joiner;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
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

  static String amount(double centers) {
    return String.format(Locale.ROOT, "%.2f", centers);
  }

  static long tenths(double chance) {
    return Math.round(10 * chance);
  }

  static String cases(double chance) {
    return "in " + tenths(chance) + " of 10 cases";
  }

  /** "1 unit", "2 units". */
  static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  static String possessive(Power power) {
    return power.displayName() + "'s";
  }

  /** "Germany's A MUN". */
  static String whose(Unit unit) {
    return possessive(unit.power()) + " " + unit;
  }

  /** "Germany's A MUN - BUR". */
  static String whose(Order order) {
    return possessive(order.power()) + " " + order;
  }

  static String listed(List<Order> orders) {
    return Joiner.on(", ").join(orders);
  }

  public static String names(List<Power> powers) {
    return joined(powers.stream().map(Power::displayName).toList());
  }

  /** "A, B and C". */
  public static String joined(List<?> items) {
    return joined(items, " and ");
  }

  /** "A, B or C". */
  static String either(List<?> items) {
    return joined(items, " or ");
  }

  private static String joined(List<?> items, String conjunction) {
    List<String> words = items.stream().map(Object::toString).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + conjunction + words.get(last);
  }
}

package dev.diplomat.record;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Power;

/**
 * Something that a player did against the rules of the table.
 *
 * @param power whose player did it
 * @param kind what sort of thing it was
 * @param detail what happened, on one line: "orders returned null"
 */
public record Incident(Power power, Kind kind, String detail) {
  private static final int MAX_DETAIL = 400;

  /** The sorts of incident. More may be added. */
  public enum Kind {
    /** It threw. */
    THREW,
    /** It did not answer by the deadline. */
    LATE,
    /** Its answer was null, held a null, or was not of the declared type. */
    MALFORMED,
    /** It gave an order in another power's name, or to another power's unit. */
    FOREIGN_ORDER,
    /** It passed a limit on mail, orders, notes or state. */
    FLOOD,
    /** It wrote what the post cannot carry. This costs it those messages alone. */
    REFUSED_MAIL
  }

  /** The detail may quote a player, so it is cut short, and control characters become spaces. */
  public Incident {
    requireNonNull(power, "power");
    requireNonNull(kind, "kind");
    if (detail.length() > MAX_DETAIL) {
      detail = detail.substring(0, MAX_DETAIL - 3) + "...";
    }
    detail = detail.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }

  @Override
  public String toString() {
    return power.displayName() + ": " + detail;
  }
}

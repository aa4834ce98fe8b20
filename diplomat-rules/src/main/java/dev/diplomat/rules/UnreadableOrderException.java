package dev.diplomat.rules;

import java.util.List;

/**
 * Text that is no order, or could be several. It is all that reading orders ever throws. An order
 * that is understood but illegal is no error: the {@link Adjudicator} reports it.
 */
public final class UnreadableOrderException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final boolean ambiguous;
  private final int line;
  private final int column;
  private final transient List<Order> readings;

  UnreadableOrderException(
      int line, int column, String reason, boolean ambiguous, List<Order> readings) {
    super("line " + line + ", column " + column + ": " + reason);
    this.ambiguous = ambiguous;
    this.line = line;
    this.column = column;
    this.readings = List.copyOf(readings);
  }

  /** True if the text has several meanings; false if its syntax is bad or it is over a limit. */
  public boolean isAmbiguous() {
    return ambiguous;
  }

  /** The line of the trouble, from 1. */
  public int line() {
    return line;
  }

  /** Where in that line the trouble begins, from 1, counted in {@code char}s. */
  public int column() {
    return column;
  }

  /** The orders that ambiguous text could mean, to offer as a choice. It may be empty. */
  public List<Order> readings() {
    // Orders are not serializable, so a copy of this exception comes without them.
    return readings == null ? List.of() : readings;
  }
}

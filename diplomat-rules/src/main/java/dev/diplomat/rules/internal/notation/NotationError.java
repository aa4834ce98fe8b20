package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Order;
import java.util.List;

/** Text that is no order, or could be several. Callers see an {@code UnreadableOrderException}. */
public final class NotationError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final int column;
  private final String reason;
  private final boolean ambiguous;
  private final transient List<Order> readings;

  NotationError(int line, int column, String reason) {
    this(line, column, reason, false, List.of());
  }

  NotationError(int line, int column, String reason, boolean ambiguous, List<Order> readings) {
    super(reason, null, false, false);
    this.line = line;
    this.column = column;
    this.reason = reason;
    this.ambiguous = ambiguous;
    this.readings = readings;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  public String reason() {
    return reason;
  }

  public boolean isAmbiguous() {
    return ambiguous;
  }

  public List<Order> readings() {
    return readings;
  }
}

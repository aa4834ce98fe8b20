package dev.diplomat.table;

import dev.diplomat.record.Incident;
import org.jspecify.annotations.Nullable;

/** A call to a player that gave no answer that the table can use. */
final class Misconduct extends RuntimeException {
  final Incident.Kind kind;
  final String detail;

  Misconduct(Incident.Kind kind, String detail) {
    this(kind, detail, null);
  }

  private Misconduct(Incident.Kind kind, String detail, @Nullable Throwable cause) {
    super(detail, cause, false, false);
    this.kind = kind;
    this.detail = detail;
  }

  static Misconduct threw(String method, Throwable thrown) {
    String description;
    try {
      description = thrown.toString();
    } catch (RuntimeException | Error e) {
      // The exception is the player's code too.
      description = thrown.getClass().getName();
    }
    return new Misconduct(Incident.Kind.THREW, method + " threw " + description, thrown);
  }
}

package dev.diplomat.table.internal;

import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.record.Incident;
import dev.diplomat.rules.Power;
import org.jspecify.annotations.Nullable;

/** A call to a player that gave no answer that the table can use. */
public final class Misconduct extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Incident.Kind kind;

  Misconduct(Incident.Kind kind, String detail) {
    this(kind, detail, null);
  }

  private Misconduct(Incident.Kind kind, @Nullable String detail, @Nullable Throwable cause) {
    super(detail, cause, false, false);
    this.kind = kind;
  }

  static Misconduct of(CallFailure failure) {
    if (failure.getCause() instanceof Misconduct found) {
      return found;
    }
    Incident.Kind kind = failure.isLate() ? Incident.Kind.LATE : Incident.Kind.THREW;
    return new Misconduct(kind, failure.getMessage(), failure.getCause());
  }

  /** What is reported against the power. */
  public Incident by(Power power) {
    return new Incident(power, kind, String.valueOf(getMessage()));
  }
}

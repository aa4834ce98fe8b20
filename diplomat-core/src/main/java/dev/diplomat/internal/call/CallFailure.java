package dev.diplomat.internal.call;

import org.jspecify.annotations.Nullable;

/** A call that threw or was late. The message says which: "orders did not return within 50 ms". */
public final class CallFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private CallFailure(String message, @Nullable Throwable thrown) {
    super(message, thrown, false, false);
  }

  static CallFailure late(String method, long millis) {
    return new CallFailure(method + " did not return within " + millis + " ms", null);
  }

  /** The failure of a method that threw. */
  public static CallFailure threw(String method, Throwable thrown) {
    String description;
    try {
      description = thrown.toString();
    } catch (RuntimeException | Error e) {
      // The exception is the player's code too.
      description = thrown.getClass().getName();
    }
    return new CallFailure(method + " threw " + description, thrown);
  }

  /** Whether it was late. If not, {@link #getCause} is what it threw. */
  public boolean isLate() {
    return getCause() == null;
  }
}

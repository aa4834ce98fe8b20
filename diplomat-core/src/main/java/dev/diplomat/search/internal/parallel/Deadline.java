package dev.diplomat.search.internal.parallel;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** When work must stop. Without a time limit it never reads the clock. */
public final class Deadline {
  private static final Deadline NEVER = new Deadline(false, 0);
  private static final Duration FOR_EVER = Duration.ofDays(365);

  private final boolean limited;
  private final long nanos;

  private Deadline(boolean limited, long nanos) {
    this.limited = limited;
    this.nanos = nanos;
  }

  public static Deadline after(@Nullable Duration limit) {
    return limit == null || limit.compareTo(FOR_EVER) > 0
        ? NEVER
        : new Deadline(true, System.nanoTime() + limit.toNanos());
  }

  /** The deadline of a step that may take this share of the time left. */
  Deadline share(double share) {
    if (!limited) {
      return this;
    }
    long now = System.nanoTime();
    return new Deadline(true, now + (long) (share * (nanos - now)));
  }

  boolean hasPassed() {
    return limited && System.nanoTime() - nanos >= 0;
  }
}

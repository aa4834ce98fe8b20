package dev.diplomat.daide.internal.wire;

import java.time.Duration;
import java.time.Instant;

/** A time by the clock that never jumps. */
public record Moment(long nanos) {
  public static Moment now() {
    return new Moment(System.nanoTime());
  }

  public Moment plus(Duration time) {
    return new Moment(nanos + time.toNanos());
  }

  public Moment minus(Duration time) {
    return plus(time.negated());
  }

  public Moment orEarlier(Moment other) {
    return nanos - other.nanos <= 0 ? this : other;
  }

  /** How long until then; zero once it has come. */
  public Duration left() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  public boolean hasCome() {
    return left().isZero();
  }

  public Instant toInstant() {
    return Instant.now().plus(left());
  }
}

package dev.diplomat.daide;

import java.time.Duration;
import java.time.Instant;

/** A time by the clock that never jumps. */
record Moment(long nanos) {
  static Moment now() {
    return new Moment(System.nanoTime());
  }

  Moment plus(Duration time) {
    return new Moment(nanos + time.toNanos());
  }

  Moment minus(Duration time) {
    return plus(time.negated());
  }

  Moment orEarlier(Moment other) {
    return nanos - other.nanos <= 0 ? this : other;
  }

  /** How long until then; zero once it has come. */
  Duration left() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  boolean hasCome() {
    return left().isZero();
  }

  Instant toInstant() {
    return Instant.now().plus(left());
  }
}

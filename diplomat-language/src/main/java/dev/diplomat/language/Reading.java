package dev.diplomat.language;

import static java.util.Objects.requireNonNull;

/**
 * One thing that an {@link Interpreter} found in a text.
 *
 * @param confidence from 0 to 1; below {@link #LIKELY} the reading is a guess
 */
public record Reading(Body body, double confidence) {
  /** From this confidence on, a reading is more likely right than wrong. */
  public static final double LIKELY = 0.5;

  public Reading {
    requireNonNull(body, "body");
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new IllegalArgumentException("a confidence runs from 0 to 1, not " + confidence);
    }
  }
}

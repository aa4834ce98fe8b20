package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardDrawPolicy;
import dev.diplomat.explain.Selection;

/**
 * Decides whether to draw.
 *
 * <pre>{@code
 * DrawPolicy never = (situation, step) -> Ruling.no(step, "We play to win.");
 * }</pre>
 */
@FunctionalInterface
public interface DrawPolicy {
  /** What a power can do about a draw among all survivors. */
  enum Step {
    /** To agree to one. */
    ACCEPT,
    /** To ask the others for one. This is asked only if it would accept. */
    PROPOSE
  }

  /** To select the step is to take it. */
  Selection<Step> select(Situation situation, Step step);

  /** Goes by its prospects. */
  static DrawPolicy standard() {
    return new StandardDrawPolicy();
  }
}

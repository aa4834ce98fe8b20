package dev.diplomat.agent;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;

/**
 * Something that a power says, or would say by agreeing, for a {@link BeliefPolicy} to judge.
 *
 * @param strength how firmly it is said
 */
public record Claim(Kind kind, Power source, Term term, Strength strength) {
  /** What there is to believe. */
  public enum Kind {
    /** That the source will do its part of a deal. */
    PROMISE,
    /** That a declaration is true. */
    REPORT
  }

  /** No part may be null. */
  public Claim {
    requireNonNull(kind, "kind");
    requireNonNull(source, "source");
    requireNonNull(term, "term");
    requireNonNull(strength, "strength");
  }
}

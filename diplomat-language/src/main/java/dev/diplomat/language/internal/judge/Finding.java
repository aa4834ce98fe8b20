package dev.diplomat.language.internal.judge;

import com.google.common.collect.ImmutableSet;
import dev.diplomat.language.Term;
import dev.diplomat.language.Verdict.Status;
import dev.diplomat.rules.Power;
import java.util.Optional;
import java.util.Set;

/** The content of a {@code Verdict}. */
public record Finding(
    Status status, Set<Power> keptBy, Set<Power> brokenBy, Optional<Term> remainder) {
  public Finding {
    keptBy = ImmutableSet.copyOf(keptBy);
    brokenBy = ImmutableSet.copyOf(brokenBy);
  }

  boolean isSpent() {
    return remainder.isEmpty();
  }
}

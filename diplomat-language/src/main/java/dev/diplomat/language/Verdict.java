package dev.diplomat.language;

import dev.diplomat.language.internal.judge.Finding;
import dev.diplomat.rules.Power;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What one phase's orders did to a term. To follow a term through a game, judge it in each phase
 * and carry on with the {@link #remainder}, until it is spent.
 */
public final class Verdict {
  /** The three things that a phase can say of a term. */
  public enum Status {
    /** The phase tested the term, and it held. A lasting term is tested again later. */
    KEPT,
    /** The orders went against it. */
    BROKEN,
    /** The phase decided nothing: it was not the time, or orders cannot show it. */
    OPEN
  }

  private final Finding finding;

  Verdict(Finding finding) {
    this.finding = finding;
  }

  /** Kept, broken or open. */
  public Status status() {
    return finding.status();
  }

  /** The powers that the phase tested and that did all their part, even if another did not. */
  public Set<Power> keptBy() {
    return finding.keptBy();
  }

  /** The powers that broke the term; empty unless it is broken. */
  public Set<Power> brokenBy() {
    return finding.brokenBy();
  }

  /** What still concerns later phases. A lasting term remains even when it was broken. */
  public Optional<Term> remainder() {
    return finding.remainder();
  }

  /** Whether nothing of the term concerns later phases. */
  public boolean isSpent() {
    return remainder().isEmpty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Verdict verdict && finding.equals(verdict.finding);
  }

  @Override
  public int hashCode() {
    return Objects.hash(status().name(), keptBy(), brokenBy(), remainder());
  }

  @Override
  public String toString() {
    return status()
        + (brokenBy().isEmpty() ? "" : " by " + brokenBy())
        + (isSpent() ? ", spent" : "");
  }
}

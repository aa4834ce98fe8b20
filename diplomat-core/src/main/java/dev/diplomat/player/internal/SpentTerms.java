package dev.diplomat.player.internal;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Optional;

/** Which terms were only about a phase that has gone by. */
public final class SpentTerms {
  private SpentTerms() {}

  /** What is left in a later phase of a term that was written in an earlier one. */
  public static Optional<Term> lasting(Term term, Phase now) {
    List<Term> parts = term.parts().stream().filter(part -> !isSpent(part, now)).toList();
    return parts.isEmpty() ? Optional.empty() : Optional.of(Terms.allOf(parts));
  }

  /** Whether a term of an earlier phase says nothing of this one or a later one. */
  public static boolean isSpent(Term term, Phase now) {
    if (term instanceof Term.Timed timed) {
      return timed.time().equals(Time.NOW) || timed.time().isOver(now);
    } else if (term instanceof Term.Not not) {
      return isSpent(not.term(), now);
    } else if (term instanceof Term.Intention intention) {
      return isSpent(intention.term(), now);
    } else if (term instanceof Term.If rule) {
      return isSpent(rule.condition(), now) || isSpent(rule.then(), now);
    } else if (term instanceof Term.Or or) {
      return or.terms().stream().anyMatch(it -> isSpent(it, now));
    }
    return term instanceof Term.And and && and.terms().stream().anyMatch(it -> isSpent(it, now));
  }
}

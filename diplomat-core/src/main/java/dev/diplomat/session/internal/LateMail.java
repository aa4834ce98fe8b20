package dev.diplomat.session.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Optional;

/** What still holds of mail whose season has been played. */
public final class LateMail {
  private LateMail() {}

  /** The season that mail written in a phase was about, if that has been played. */
  public static Optional<PastPhase> seasonOf(Phase written, SessionState state) {
    return state.past().stream()
        .filter(old -> old.phase().isMovement() && old.phase().compareTo(written) >= 0)
        .findFirst();
  }

  /**
   * A body less what it said of its own season. An answer stays, since the player knows its age.
   */
  public static Optional<Body> stillMeant(Body body, Phase now) {
    if (body instanceof Body.Suggestion said) {
      return lasting(said.term(), now).map(term -> new Body.Suggestion(term, said.strength()));
    } else if (body instanceof Body.Declaration said) {
      return lasting(said.term(), now).map(term -> new Body.Declaration(term, said.strength()));
    } else if (body instanceof Body.Question asked) {
      return lasting(asked.term(), now).map(term -> new Body.Question(asked.kind(), term));
    }
    Body.Answer answer = (Body.Answer) body;
    Optional<Term> counter = answer.counter().flatMap(term -> lasting(term, now));
    return Optional.of(new Body.Answer(answer.to(), answer.positive(), answer.strength(), counter));
  }

  private static Optional<Term> lasting(Term term, Phase now) {
    List<Term> parts = term.parts().stream().filter(part -> !isSpent(part, now)).toList();
    return parts.isEmpty() ? Optional.empty() : Optional.of(Terms.allOf(parts));
  }

  private static boolean isSpent(Term term, Phase now) {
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

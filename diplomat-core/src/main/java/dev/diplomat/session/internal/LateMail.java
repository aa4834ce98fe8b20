package dev.diplomat.session.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.player.internal.SpentTerms;
import dev.diplomat.rules.Phase;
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
      return SpentTerms.lasting(said.term(), now)
          .map(term -> new Body.Suggestion(term, said.strength()));
    } else if (body instanceof Body.Declaration said) {
      return SpentTerms.lasting(said.term(), now)
          .map(term -> new Body.Declaration(term, said.strength()));
    } else if (body instanceof Body.Question asked) {
      return SpentTerms.lasting(asked.term(), now)
          .map(term -> new Body.Question(asked.kind(), term));
    }
    Body.Answer answer = (Body.Answer) body;
    Optional<Term> counter = answer.counter().flatMap(term -> SpentTerms.lasting(term, now));
    return Optional.of(new Body.Answer(answer.to(), answer.positive(), answer.strength(), counter));
  }
}

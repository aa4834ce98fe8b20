package dev.diplomat.beliefs.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import java.util.List;
import java.util.Optional;

/** What offers, acceptances and cancellations look like. */
public final class Clauses {
  private Clauses() {}

  /** Whether a term is a promise not to attack each other. */
  public static boolean isPeace(Term term) {
    return term instanceof Term.NonAggression || term instanceof Term.Cooperation;
  }

  /** Whether any of a deal's terms is such a promise. */
  public static boolean hasPeace(Term deal) {
    return deal.parts().stream().anyMatch(Clauses::isPeace);
  }

  /** Whether a body is a yes firm enough to close a deal. */
  public static boolean isAcceptance(Body body) {
    return body instanceof Body.Answer answer
        && answer.positive()
        && answer.strength() != Strength.WEAK;
  }

  /** The term that a body puts forward. A yes to a question agrees to nothing. */
  public static Optional<Term> putForward(Body body) {
    if (body instanceof Body.Suggestion suggestion) {
      return Optional.of(suggestion.term());
    } else if (body instanceof Body.Declaration declaration) {
      return Optional.of(declaration.term());
    }
    return body instanceof Body.Answer answer ? answer.counter() : Optional.empty();
  }

  /** What a yes to this body would agree to: all that it puts forward but its cancellations. */
  public static Optional<Term> offered(Body body) {
    return joined(parts(body).stream().filter(part -> !(part instanceof Term.Cancel)).toList());
  }

  /** The terms that a body calls off. That takes no consent, whatever kind of message says it. */
  public static List<Term> cancelled(Body body) {
    return parts(body).stream()
        .filter(Term.Cancel.class::isInstance)
        .flatMap(part -> ((Term.Cancel) part).term().parts().stream())
        .toList();
  }

  /** What is left of a deal once some terms are called off. To end one pact is to end them all. */
  public static Optional<Term> without(Term deal, List<Term> cancelled) {
    boolean endsPeace = cancelled.stream().anyMatch(Clauses::isPeace);
    List<Term> untimed = cancelled.stream().map(term -> term.during(Time.NOW)).toList();
    return joined(
        deal.parts().stream()
            .filter(part -> !(endsPeace && isPeace(part)))
            .filter(part -> !untimed.contains(part.during(Time.NOW)))
            .toList());
  }

  /** All of the terms, if there is any. */
  public static Optional<Term> joined(List<Term> terms) {
    return terms.isEmpty() ? Optional.empty() : Optional.of(Terms.allOf(terms));
  }

  /** What a term denies, or else the term itself. */
  public static Term withoutNot(Term term) {
    return term instanceof Term.Not not ? not.term() : term;
  }

  private static List<Term> parts(Body body) {
    return putForward(body).map(Term::parts).orElse(List.of());
  }
}

package dev.diplomat.beliefs;

import static java.util.Objects.requireNonNull;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Objects;

/**
 * An entry of the agreements table: what a power has agreed with one other, whether or not either
 * means to keep it.
 *
 * <pre>{@code
 * Agreement pact = Agreement.of(ENGLAND, Terms.cooperation(FRANCE, ENGLAND, GERMANY));
 * }</pre>
 *
 * <p>The strength is 0.5 unless another is given.
 */
public final class Agreement {
  private static final double USUAL_STRENGTH = 0.5;

  private final Power ally;
  private final Term terms;
  private final double strength;

  private Agreement(Power ally, Term terms, double strength) {
    if (!(strength >= 0 && strength <= 1)) {
      throw new IllegalArgumentException(
          "An agreement's strength runs from 0 to 1, and this is " + strength);
    }
    this.ally = requireNonNull(ally, "ally");
    this.terms = requireNonNull(terms, "terms");
    this.strength = strength;
  }

  /** An agreement with a power. */
  public static Agreement of(Power ally, Term terms) {
    return new Agreement(ally, terms, USUAL_STRENGTH);
  }

  /** This agreement with another strength, from 0 to 1. */
  public Agreement withStrength(double newStrength) {
    return new Agreement(ally, terms, newStrength);
  }

  Agreement withTerms(Term newTerms) {
    return new Agreement(ally, newTerms, strength);
  }

  /** The other party. */
  public Power ally() {
    return ally;
  }

  /** The powers that it is directed against, in alphabetical order. */
  public List<Power> enemies() {
    return terms.parts().stream()
        .filter(Term.Cooperation.class::isInstance)
        .flatMap(part -> ((Term.Cooperation) part).enemies().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** What still concerns this phase or a later one. */
  public Term terms() {
    return terms;
  }

  /** Whether the parties have promised, among whatever else, not to attack each other. */
  public boolean isPact() {
    return Clauses.hasPeace(terms);
  }

  /** How much it matters to its holder, from 0 to 1. Of two that clash, the stronger is kept. */
  public double strength() {
    return strength;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Agreement that
        && ally.equals(that.ally)
        && terms.equals(that.terms)
        && Double.compare(strength, that.strength) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ally, terms, strength);
  }

  @Override
  public String toString() {
    return "With " + ally.displayName() + ": " + terms;
  }
}

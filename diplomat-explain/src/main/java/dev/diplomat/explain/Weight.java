package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

/**
 * One term of a score, as made by {@link Criterion#times}.
 *
 * @param <T> the type of the candidates
 * @param criterion what is measured
 * @param coefficient any finite number; a negative one counts against the score
 */
public record Weight<T>(Criterion<T> criterion, double coefficient) {
  /** Refuses a coefficient that is NaN or infinite. */
  public Weight {
    requireNonNull(criterion, "criterion");
    if (!Double.isFinite(coefficient)) {
      throw Numbers.notFinite("The weight of \"" + criterion + "\"", coefficient);
    }
  }

  @Override
  public String toString() {
    return criterion + " × " + Numbers.exact(coefficient);
  }
}

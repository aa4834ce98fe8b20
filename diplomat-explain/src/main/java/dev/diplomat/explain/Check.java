package dev.diplomat.explain;

/**
 * A constraint with the value that a candidate had.
 *
 * @param <T> the type of the candidates
 * @param constraint what was asked
 * @param value the candidate's value of the constraint's criterion
 */
public record Check<T>(Constraint<T> constraint, double value) {
  /** What was measured. */
  public Criterion<T> criterion() {
    return constraint.criterion();
  }

  /** Whether the value meets the constraint. */
  public boolean isMet() {
    return constraint.isMetBy(value);
  }
}

package dev.diplomat.explain;

/**
 * A change to one of a candidate's values.
 *
 * @param <T> the type of the candidates
 * @param requirement the bound that the value would have to reach or pass
 * @param from the value that the candidate had
 * @param to the nearest value that is enough; past a strict bound, the very next {@code double}
 */
public record Change<T>(Constraint<T> requirement, double from, double to) {
  /** What would have to change. */
  public Criterion<T> criterion() {
    return requirement.criterion();
  }
}

package dev.diplomat.explain;

/** The ways to select. {@link Selector} has a factory of the same name for each. */
public enum Method {
  /** Selects the candidates that meet every constraint. */
  CONJUNCTIVE,
  /** Selects the candidates that meet at least one constraint. */
  DISJUNCTIVE,
  /** Applies constraints in order until one candidate is left. */
  LEXICAL,
  /** Compensatory: selects the candidates whose score reaches a threshold. */
  THRESHOLD,
  /** Elitist compensatory: selects the candidates with the highest score. */
  MAXIMUM,
  /** Elitist compensatory: selects the candidates with the lowest score. */
  MINIMUM
}

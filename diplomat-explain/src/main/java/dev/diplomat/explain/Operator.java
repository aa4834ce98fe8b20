package dev.diplomat.explain;

/** How a {@link Constraint} compares a value with its bound. Comparisons are exact. */
public enum Operator {
  /** Less than the bound. */
  BELOW("<"),
  /** Greater than the bound. */
  ABOVE(">"),
  /** Equal to the bound. */
  EQUAL_TO("="),
  /** Greater than or equal to the bound. */
  AT_LEAST("≥"),
  /** Less than or equal to the bound. */
  AT_MOST("≤");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  /** The mathematical sign, such as {@code ≥}. */
  public String symbol() {
    return symbol;
  }

  /** Whether {@code value} stands in this relation to {@code bound}. */
  public boolean test(double value, double bound) {
    return switch (this) {
      case BELOW -> value < bound;
      case ABOVE -> value > bound;
      case EQUAL_TO -> value == bound;
      case AT_LEAST -> value >= bound;
      case AT_MOST -> value <= bound;
    };
  }
}

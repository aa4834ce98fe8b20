package dev.diplomat.explain;

import java.math.RoundingMode;
import java.util.List;

/** The parts of English sentences that do not name a candidate. */
final class Clauses {
  private Clauses() {}

  /** "a", "a and b", "a, b and c". */
  static String all(List<String> clauses) {
    int last = clauses.size() - 1;
    return last == 0
        ? clauses.get(0)
        : String.join(", ", clauses.subList(0, last)) + " and " + clauses.get(last);
  }

  static <T> String checks(List<Check<T>> checks) {
    return all(checks.stream().map(Clauses::check).toList());
  }

  /** "its rent is 950 (above 900)", or the same in the user's phrases. */
  static String check(Check<?> check) {
    Constraint<?> constraint = check.constraint();
    String value = Numbers.beside(check.value(), constraint.bound());
    String standing =
        relation(constraint.operator(), check.isMet())
            + " "
            + Numbers.beside(constraint.bound(), check.value());
    return constraint
        .phrase(check.value())
        .map(phrase -> "it " + phrase + " (" + check.criterion() + ": " + value + ")")
        .orElseGet(() -> value(check.criterion(), check.value(), value) + " (" + standing + ")");
  }

  /** "its rent is 950", or the same in the criterion's phrase. */
  static String value(Criterion<?> criterion, double value, String written) {
    return criterion
        .phrase(value)
        .map(phrase -> "it " + phrase)
        .orElse("its " + criterion + " is " + written);
  }

  /** "13 against 18". */
  static String against(double value, double other) {
    return Numbers.beside(value, other) + " against " + Numbers.beside(other, value);
  }

  /** "its rent were at most 900 (it is 950)". */
  static String change(Change<?> change) {
    Constraint<?> requirement = change.requirement();
    double bound = requirement.bound();
    // Rounded away from the present value, so that the printed number is enough too.
    String target =
        switch (requirement.operator()) {
          case AT_LEAST, ABOVE -> Numbers.toward(bound, RoundingMode.CEILING);
          case AT_MOST, BELOW -> Numbers.toward(bound, RoundingMode.FLOOR);
          case EQUAL_TO -> Numbers.exact(bound);
        };
    return "its "
        + change.criterion()
        + " were "
        + relation(requirement.operator(), true)
        + " "
        + target
        + " (it is "
        + Numbers.beside(change.from(), bound)
        + ")";
  }

  private static String relation(Operator operator, boolean holds) {
    return switch (operator) {
      case BELOW -> holds ? "below" : "not below";
      case ABOVE -> holds ? "above" : "not above";
      case EQUAL_TO -> holds ? "exactly" : "not";
      case AT_LEAST -> holds ? "at least" : "below";
      case AT_MOST -> holds ? "at most" : "above";
    };
  }
}

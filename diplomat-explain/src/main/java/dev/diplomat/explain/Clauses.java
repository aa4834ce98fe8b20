package dev.diplomat.explain;

import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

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
    Criterion<?> criterion = check.criterion();
    Optional<String> phrase = constraint.phrase(check.value());
    if (criterion.isYesOrNo()) {
      return phrase.map(own -> "it " + own).orElseGet(() -> answer(criterion, check.value()));
    }
    double upper = constraint.upperBound().orElse(Double.POSITIVE_INFINITY);
    double nearest = nearerEnd(constraint, check.value());
    String value = Numbers.beside(check.value(), nearest);
    String standing;
    if (check.value() > upper) {
      standing = "above " + Numbers.beside(upper, check.value());
    } else if (check.isMet() && Double.isFinite(upper)) {
      standing = range(constraint);
    } else {
      standing =
          relation(constraint.operator(), check.isMet())
              + " "
              + Numbers.beside(constraint.bound(), check.value());
    }
    return phrase
        .map(own -> "it " + own + " (" + criterion + ": " + value + ")")
        .orElseGet(() -> value(criterion, check.value(), value) + " (" + standing + ")");
  }

  /** "it has a lift". */
  static String answer(Criterion<?> criterion, double value) {
    return value(criterion, value, value == 0 ? "no" : "yes");
  }

  private static String range(Constraint<?> range) {
    return "between %s and %s"
        .formatted(Numbers.exact(range.bound()), Numbers.exact(range.upperBound().orElseThrow()));
  }

  private static double nearerEnd(Constraint<?> constraint, double value) {
    double upper = constraint.upperBound().orElse(Double.POSITIVE_INFINITY);
    return upper - value < value - constraint.bound() ? upper : constraint.bound();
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
    if (change.criterion().isYesOrNo()) {
      return "it were true that " + answer(change.criterion(), change.to());
    }
    double bound = nearerEnd(requirement, change.from());
    // Rounded away from the present value, so that the printed number is enough too.
    String target =
        switch (requirement.operator()) {
          case AT_LEAST, ABOVE -> Numbers.toward(bound, RoundingMode.CEILING);
          case AT_MOST, BELOW -> Numbers.toward(bound, RoundingMode.FLOOR);
          case EQUAL_TO -> Numbers.exact(bound);
        };
    String wanted =
        requirement.upperBound().isPresent()
            ? range(requirement)
            : relation(requirement.operator(), true) + " " + target;
    return "its %s were %s (it is %s)"
        .formatted(change.criterion(), wanted, Numbers.beside(change.from(), bound));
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

package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A criterion, an operator and a bound, such as {@code rent.atMost(900)}. Constraints are equal
 * when those three are, and a {@linkplain Criterion#between range's} upper bound; phrases do not
 * count.
 *
 * @param <T> the type of the candidates
 */
public final class Constraint<T> {
  private final Criterion<T> criterion;
  private final Operator operator;
  private final double bound;

  /** Infinite unless this is a range. */
  private final double upperBound;

  private final @Nullable String whenMet;
  private final @Nullable String whenMissed;

  Constraint(
      Criterion<T> criterion,
      Operator operator,
      double bound,
      double upperBound,
      @Nullable String whenMet,
      @Nullable String whenMissed) {
    if (!Double.isFinite(bound)) {
      throw Numbers.notFinite("The bound on \"" + criterion + "\"", bound);
    }
    this.criterion = criterion;
    this.operator = requireNonNull(operator, "operator");
    this.bound = bound + 0.0; // Turns -0.0 into 0.0.
    this.upperBound = upperBound + 0.0;
    this.whenMet = whenMet;
    this.whenMissed = whenMissed;
  }

  /**
   * This constraint with its own wording, which takes precedence over its criterion's. Each phrase
   * follows "it", as in {@code phrased("is affordable", "costs too much")}.
   */
  public Constraint<T> phrased(String whenMet, String whenMissed) {
    return new Constraint<>(
        criterion,
        operator,
        bound,
        upperBound,
        requireNonNull(whenMet, "whenMet"),
        requireNonNull(whenMissed, "whenMissed"));
  }

  Constraint<T> upTo(double high) {
    if (!Double.isFinite(high)) {
      throw Numbers.notFinite("The bound on \"" + criterion + "\"", high);
    }
    if (high < bound) {
      throw new IllegalArgumentException(
          "No \"%s\" is between %s and %s; give the lower end first"
              .formatted(criterion, Numbers.exact(bound), Numbers.exact(high)));
    }
    return new Constraint<>(criterion, operator, bound, high, whenMet, whenMissed);
  }

  /** What is measured. */
  public Criterion<T> criterion() {
    return criterion;
  }

  /** How the value is compared with the bound. */
  public Operator operator() {
    return operator;
  }

  /** What the value is compared with. */
  public double bound() {
    return bound;
  }

  /**
   * The upper end, if this is a {@linkplain Criterion#between range}. The lower end is then {@link
   * #bound()}, and the operator {@link Operator#AT_LEAST}.
   */
  public OptionalDouble upperBound() {
    return Double.isFinite(upperBound) ? OptionalDouble.of(upperBound) : OptionalDouble.empty();
  }

  /** Whether a value of the criterion meets this constraint. */
  public boolean isMetBy(double value) {
    return operator.test(value, bound) && value <= upperBound;
  }

  /** The wording for a value that meets or misses this constraint, if {@link #phrased} gave one. */
  public Optional<String> phrase(double value) {
    return Optional.ofNullable(isMetBy(value) ? whenMet : whenMissed);
  }

  /** The value nearest to the given one that meets this constraint. */
  double nearest(double value) {
    if (isMetBy(value)) {
      return value;
    }
    if (criterion.isYesOrNo()) {
      return 1 - value;
    }
    if (value > upperBound) {
      return upperBound;
    }
    return switch (operator) {
      case BELOW -> Math.nextDown(bound);
      case ABOVE -> Math.nextUp(bound);
      case EQUAL_TO, AT_LEAST, AT_MOST -> bound;
    };
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Constraint<?> that
        && criterion.equals(that.criterion)
        && operator == that.operator
        && bound == that.bound
        && upperBound == that.upperBound;
  }

  @Override
  public int hashCode() {
    return Objects.hash(criterion, operator.symbol(), bound, upperBound);
  }

  @Override
  public String toString() {
    if (criterion.isYesOrNo() && isMetBy(0) != isMetBy(1)) {
      return criterion.phrase(isMetBy(1) ? 1 : 0).orElse(criterion.name());
    }
    if (upperBound().isPresent()) {
      return Numbers.exact(bound) + " ≤ " + criterion + " ≤ " + Numbers.exact(upperBound);
    }
    return criterion + " " + operator.symbol() + " " + Numbers.exact(bound);
  }
}

package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A named function from a candidate to a finite number.
 *
 * <pre>{@code
 * Criterion<Flat> rent = Criterion.of("rent", Flat::rent);
 * Constraint<Flat> affordable = rent.atMost(900);
 * Weight<Flat> cheaperIsBetter = rent.times(-1);
 * }</pre>
 *
 * <p>Criteria are equal when they have the same name and function; phrases do not count.
 *
 * @param <T> the type of the candidates
 */
public final class Criterion<T> {
  private final String name;
  private final ToDoubleFunction<? super T> function;
  private final @Nullable DoubleFunction<String> phrase;

  private Criterion(
      String name, ToDoubleFunction<? super T> function, @Nullable DoubleFunction<String> phrase) {
    this.name = name;
    this.function = function;
    this.phrase = phrase;
  }

  /**
   * A criterion. Its name should read well in "its <i>name</i> is 3".
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public static <T> Criterion<T> of(String name, ToDoubleFunction<? super T> function) {
    if (requireNonNull(name, "name").isBlank()) {
      throw new IllegalArgumentException("A criterion's name is blank; give one such as \"rent\"");
    }
    return new Criterion<>(name, requireNonNull(function, "function"), null);
  }

  /**
   * This criterion with its own wording for a value. The phrase follows "it", as in {@code points
   * -> "is worth " + points + " points"}, and is asked for only when text is.
   */
  public Criterion<T> phrased(DoubleFunction<String> phrase) {
    return new Criterion<>(name, function, requireNonNull(phrase, "phrase"));
  }

  /** The name. */
  public String name() {
    return name;
  }

  /** The wording of a value, if {@link #phrased} gave one. */
  public Optional<String> phrase(double value) {
    return phrase == null ? Optional.empty() : Optional.ofNullable(phrase.apply(value));
  }

  /** The constraint that the value is less than the bound. */
  public Constraint<T> below(double bound) {
    return is(Operator.BELOW, bound);
  }

  /** The constraint that the value is greater than the bound. */
  public Constraint<T> above(double bound) {
    return is(Operator.ABOVE, bound);
  }

  /** The constraint that the value is exactly the bound. */
  public Constraint<T> equalTo(double bound) {
    return is(Operator.EQUAL_TO, bound);
  }

  /** The constraint that the value is the bound or more. */
  public Constraint<T> atLeast(double bound) {
    return is(Operator.AT_LEAST, bound);
  }

  /** The constraint that the value is the bound or less. */
  public Constraint<T> atMost(double bound) {
    return is(Operator.AT_MOST, bound);
  }

  /**
   * The constraint that the value stands in a relation to the bound.
   *
   * @throws IllegalArgumentException if the bound is NaN or infinite
   */
  public Constraint<T> is(Operator operator, double bound) {
    return new Constraint<>(this, operator, bound, null, null);
  }

  /**
   * This criterion as a term of a score. A negative weight makes it count against the score.
   *
   * @throws IllegalArgumentException if the weight is NaN or infinite
   */
  public Weight<T> times(double weight) {
    return new Weight<>(this, weight);
  }

  double measure(T candidate) {
    return function.applyAsDouble(candidate);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Criterion<?> that
        && name.equals(that.name)
        && function.equals(that.function);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}

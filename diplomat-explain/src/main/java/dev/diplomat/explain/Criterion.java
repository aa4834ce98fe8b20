package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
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
 * <p>Criteria are equal when they have the same name, function and range; phrases do not count.
 *
 * @param <T> the type of the candidates
 */
public final class Criterion<T> {
  private final String name;
  private final ToDoubleFunction<? super T> function;
  private final Domain domain;
  private final @Nullable DoubleFunction<String> phrase;

  private Criterion(
      String name,
      ToDoubleFunction<? super T> function,
      Domain domain,
      @Nullable DoubleFunction<String> phrase) {
    if (requireNonNull(name, "name").isBlank()) {
      throw new IllegalArgumentException("A criterion's name is blank; give one such as \"rent\"");
    }
    this.name = name;
    this.function = requireNonNull(function, "function");
    this.domain = domain;
    this.phrase = phrase;
  }

  /**
   * A criterion. Its name should read well in "its <i>name</i> is 3".
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public static <T> Criterion<T> of(String name, ToDoubleFunction<? super T> function) {
    return new Criterion<>(name, function, Domain.ANY, null);
  }

  /**
   * A criterion whose value is 1 for yes and 0 for no. Both phrases follow "it", and the first is
   * also the name. Require an answer with {@link #yes()} or {@link #no()}, or reward a yes with
   * {@link #times}.
   *
   * <pre>{@code
   * Criterion<Flat> lift = Criterion.yesOrNo("has a lift", "has no lift", Flat::lift);
   * }</pre>
   *
   * @throws IllegalArgumentException if the first phrase is blank
   */
  public static <T> Criterion<T> yesOrNo(String whenYes, String whenNo, Predicate<? super T> test) {
    requireNonNull(whenNo, "whenNo");
    return new Criterion<>(
        whenYes,
        new OneIfTrue<T>(requireNonNull(test, "test")),
        Domain.YES_OR_NO,
        value -> value == 0 ? whenNo : whenYes);
  }

  private record OneIfTrue<T>(Predicate<? super T> test) implements ToDoubleFunction<T> {
    @Override
    public double applyAsDouble(T candidate) {
      return test.test(candidate) ? 1 : 0;
    }
  }

  /**
   * This criterion with the values that are possible, both ends included; either end may be
   * infinite. {@link Selection#whatWouldSelect} then asks for no value outside them, and measuring
   * one is an error. If both ends are finite, they are the scale of {@link Selector#normalized()}.
   *
   * @throws IllegalArgumentException unless {@code low} is below {@code high}
   * @throws IllegalStateException if this is a yes-or-no criterion
   */
  public Criterion<T> ranging(double low, double high) {
    if (isYesOrNo()) {
      throw new IllegalStateException("\"" + name + "\" is yes or no, and has no other range");
    }
    if (Double.isNaN(low) || Double.isNaN(high) || low >= high) {
      throw new IllegalArgumentException(
          "\"%s\" cannot range from %s to %s; give the lower end first".formatted(name, low, high));
    }
    return new Criterion<>(name, function, new Domain(low + 0.0, high + 0.0, false), phrase);
  }

  /**
   * This criterion with its own wording for a value. The phrase follows "it", as in {@code points
   * -> "is worth " + points + " points"}, and is asked for only when text is.
   */
  public Criterion<T> phrased(DoubleFunction<String> phrase) {
    return new Criterion<>(name, function, domain, requireNonNull(phrase, "phrase"));
  }

  /** The name. */
  public String name() {
    return name;
  }

  /** Whether this was made by {@link #yesOrNo}. */
  public boolean isYesOrNo() {
    return domain.isYesOrNo();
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
   * The constraint that the value lies in a range, both ends included.
   *
   * @throws IllegalArgumentException if an end is NaN or infinite, or {@code low} is above {@code
   *     high}
   */
  public Constraint<T> between(double low, double high) {
    return atLeast(low).upTo(high);
  }

  /**
   * The constraint that the answer is yes.
   *
   * @throws IllegalStateException unless this is a {@linkplain #yesOrNo yes-or-no} criterion
   */
  public Constraint<T> yes() {
    return answers(1);
  }

  /**
   * The constraint that the answer is no.
   *
   * @throws IllegalStateException unless this is a {@linkplain #yesOrNo yes-or-no} criterion
   */
  public Constraint<T> no() {
    return answers(0);
  }

  private Constraint<T> answers(double value) {
    if (!isYesOrNo()) {
      throw new IllegalStateException(
          "\"" + name + "\" is a number; give it a bound, or make it with Criterion.yesOrNo");
    }
    return equalTo(value);
  }

  /**
   * The constraint that the value stands in a relation to the bound.
   *
   * @throws IllegalArgumentException if the bound is NaN or infinite
   */
  public Constraint<T> is(Operator operator, double bound) {
    return new Constraint<>(this, operator, bound, Double.POSITIVE_INFINITY, null, null);
  }

  /**
   * This criterion as a term of a score. A negative weight makes it count against the score.
   *
   * @throws IllegalArgumentException if the weight is NaN or infinite
   */
  public Weight<T> times(double weight) {
    return new Weight<>(this, weight);
  }

  Domain domain() {
    return domain;
  }

  double measure(T candidate, int index) {
    double value = function.applyAsDouble(candidate);
    if (domain.contains(value)) {
      return value;
    }
    String what = "The \"" + name + "\" of " + candidate + " (index " + index + ")";
    throw Double.isFinite(value)
        ? new IllegalArgumentException(
            what + " is " + Numbers.exact(value) + "; it must be " + domain)
        : Numbers.notFinite(what, value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Criterion<?> that
        && name.equals(that.name)
        && function.equals(that.function)
        && domain.equals(that.domain);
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

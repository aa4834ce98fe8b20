package dev.diplomat.explain;

import java.math.RoundingMode;
import java.util.Optional;
import java.util.function.DoublePredicate;

/** Finds the least change that is enough by trying values, so that rounding cannot undo it. */
final class Bisection {
  /** Digits kept in an answer: 6 is of more use than 5.999999999999999. */
  private static final int DIGITS = 12;

  /** How much larger than the least a change may grow for the sake of those digits. */
  private static final double SLACK = 1e-9;

  private Bisection() {}

  /** Searches from a value that is not enough, in a direction (1 or -1), as far as a limit. */
  static <T> Optional<Change<T>> leastChange(
      Criterion<T> criterion,
      double from,
      double limit,
      double direction,
      DoublePredicate isEnough) {
    if (direction * limit <= direction * from || !isEnough.test(limit)) {
      return Optional.empty();
    }
    double least = boundary(from, limit, isEnough);
    boolean rises = direction > 0;
    Operator reaching = rises ? Operator.AT_LEAST : Operator.AT_MOST;
    Operator passing = rises ? Operator.ABOVE : Operator.BELOW;
    // Next to zero the boundary can be all rounding error, which no count of digits removes.
    boolean isNoise = Math.abs(least) < Math.max(Math.abs(from) * 1e-12, Double.MIN_NORMAL);
    double tidy = isNoise ? 0 : Numbers.round(least, DIGITS, RoundingMode.HALF_EVEN);
    double beyond = Numbers.round(least, DIGITS, rises ? RoundingMode.CEILING : RoundingMode.FLOOR);
    double slack = Math.abs(least - from) * SLACK;
    DoublePredicate willDo =
        value ->
            Math.abs(value - least) <= slack
                && criterion.domain().contains(value)
                && isEnough.test(value);
    if (willDo.test(tidy)) {
      return Optional.of(new Change<>(criterion.is(reaching, tidy), from, tidy));
    }
    double justPast = rises ? Math.nextUp(tidy) : Math.nextDown(tidy);
    if (willDo.test(justPast)) {
      return Optional.of(new Change<>(criterion.is(passing, tidy), from, justPast));
    }
    double to = willDo.test(beyond) ? beyond : least;
    return Optional.of(new Change<>(criterion.is(reaching, to), from, to));
  }

  /** Halves the run of doubles between the two, which takes at most 64 steps. */
  private static double boundary(double tooLittle, double enough, DoublePredicate isEnough) {
    long failing = mirror(Double.doubleToLongBits(tooLittle));
    long passing = mirror(Double.doubleToLongBits(enough));
    while (true) {
      long middle = (failing & passing) + ((failing ^ passing) >> 1);
      if (middle == failing || middle == passing) {
        return Double.longBitsToDouble(mirror(passing));
      }
      if (isEnough.test(Double.longBitsToDouble(mirror(middle)))) {
        passing = middle;
      } else {
        failing = middle;
      }
    }
  }

  /** Maps the bits of doubles to longs in the same order, and back. */
  private static long mirror(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
}

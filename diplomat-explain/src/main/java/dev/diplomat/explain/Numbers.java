package dev.diplomat.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes numbers briefly, alike on every JVM and locale, and never so that a sentence is false. */
final class Numbers {
  private static final int BRIEF_DIGITS = 4;
  private static final int ALL_DIGITS = 17;

  private Numbers() {}

  static IllegalArgumentException notFinite(String what, double value) {
    return new IllegalArgumentException(what + " is " + value + "; it must be a finite number");
  }

  static String brief(double value) {
    return beside(value, value);
  }

  /** The value with enough digits to tell it from the one that it is compared with. */
  static String beside(double value, double other) {
    int digits = briefDigits(value);
    while (value != other
        && digits < ALL_DIGITS
        && nearest(value, digits).compareTo(nearest(other, digits)) == 0) {
      digits++;
    }
    BigDecimal rounded = nearest(value, digits);
    return digits == ALL_DIGITS ? exact(value) : write(rounded);
  }

  /** The shortest decimal that reads back as the value. */
  static String exact(double value) {
    return write(shortest(value));
  }

  /** The value, or a brief number a little beyond it in the given direction. */
  static String toward(double value, RoundingMode direction) {
    return write(shortest(value).round(new MathContext(briefDigits(value), direction)));
  }

  static double round(double value, int digits, RoundingMode mode) {
    return new BigDecimal(value).round(new MathContext(digits, mode)).doubleValue();
  }

  private static BigDecimal shortest(double value) {
    int digits = 1;
    while (digits < ALL_DIGITS && nearest(value, digits).doubleValue() != value) {
      digits++;
    }
    return nearest(value, digits);
  }

  /** Four digits, or more so as to keep two decimals of a large number. */
  private static int briefDigits(double value) {
    int whole = wholeDigits(new BigDecimal(value));
    return Math.max(BRIEF_DIGITS, Math.min(whole + 2, 15));
  }

  private static BigDecimal nearest(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
  }

  private static int wholeDigits(BigDecimal number) {
    return number.precision() - number.scale();
  }

  private static String write(BigDecimal number) {
    BigDecimal bare = number.stripTrailingZeros();
    return Math.abs(wholeDigits(bare)) > ALL_DIGITS ? bare.toString() : bare.toPlainString();
  }
}

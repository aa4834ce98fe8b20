package dev.diplomat.search;

import java.util.Locale;

/**
 * What a strategy gains over the sampled strategies of the others: the value of the outcome, less
 * the value had nobody moved. With the standard evaluation its unit is one supply centre.
 *
 * @param minimum in the worst sample
 * @param average over all samples
 * @param maximum in the best sample
 */
public record Profit(double minimum, double average, double maximum) {
  /** The maximum less the minimum. */
  public double spread() {
    return maximum - minimum;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.2f (from %+.2f to %+.2f)", average, minimum, maximum)
        .replace("-0.00", "+0.00");
  }
}

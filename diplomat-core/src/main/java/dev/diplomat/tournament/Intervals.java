package dev.diplomat.tournament;

import java.util.Arrays;

/**
 * 95% intervals. Every sample has one observation for each game, since games are independent and
 * the seats of one game are not: a centre that one seat wins, another loses.
 */
final class Intervals {
  private static final double Z = 1.959963984540054;

  /** Student's t for 1 to 4 degrees of freedom, where the series is not yet good. */
  private static final double[] FIRST_T = {12.7062, 4.3027, 3.1824, 2.7764};

  private Intervals() {}

  /** Student's interval for the mean of a figure that lies between two bounds. */
  static Estimate mean(double[] sample, double least, double most) {
    double mean = average(sample);
    if (sample.length < 2) {
      return new Estimate(mean, least, most);
    }
    if (mean == least || mean == most) {
      // Every game ended at the bound, which shows no spread but does not rule one out.
      double reach = (most - least) * proportion(0, sample.length).high();
      return new Estimate(mean, Math.max(least, mean - reach), Math.min(most, mean + reach));
    }
    double margin = t(sample.length - 1) * Math.sqrt(covariance(sample, sample) / sample.length);
    return new Estimate(mean, Math.max(least, mean - margin), Math.min(most, mean + margin));
  }

  /** Wilson's interval, which stays honest at 0 and at 1. */
  static Estimate proportion(double share, double trials) {
    if (trials == 0) {
      return new Estimate(Double.NaN, 0, 1);
    }
    double weight = Z * Z / trials;
    double center = (share + weight / 2) / (1 + weight);
    double margin = Z * Math.sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight);
    return new Estimate(share, share == 0 ? 0 : center - margin, share == 1 ? 1 : center + margin);
  }

  /**
   * The mean of each game's share of its seats. A game counts as one trial if its seats all fare
   * alike, and as up to one a seat if the spread between games shows that they do not.
   */
  static Estimate shareOfSeats(double[] sample, int seats) {
    double share = average(sample);
    double variance = sample.length < 2 ? 0 : covariance(sample, sample);
    double trialsPerGame = variance < 1e-12 ? 1 : share * (1 - share) / variance;
    return proportion(share, sample.length * Math.max(1, Math.min(seats, trialsPerGame)));
  }

  /** Fieller's interval for the ratio of the means of paired samples that are never negative. */
  static Estimate ratio(double[] above, double[] below) {
    double x = average(above);
    double y = average(below);
    int n = above.length;
    if (n >= 2) {
      double scale = t(n - 1) * t(n - 1) / n;
      double a = y * y - scale * covariance(below, below);
      double b = x * y - scale * covariance(above, below);
      double c = x * x - scale * covariance(above, above);
      if (a > 0) {
        double root = Math.sqrt(Math.max(0, b * b - a * c));
        return new Estimate(x / y, Math.max(0, (b - root) / a), (b + root) / a);
      }
    }
    return new Estimate(x / y, 0, Double.POSITIVE_INFINITY);
  }

  /** The 97.5th percentile of Student's t, by Fisher's series in 1/freedom. */
  static double t(int freedom) {
    if (freedom <= FIRST_T.length) {
      return FIRST_T[freedom - 1];
    }
    double s = Z * Z;
    double first = (s + 1) / 4;
    double second = ((5 * s + 16) * s + 3) / 96;
    double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
    double fourth = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92_160;
    return Z * (1 + (first + (second + (third + fourth / freedom) / freedom) / freedom) / freedom);
  }

  private static double average(double[] sample) {
    return Arrays.stream(sample).sum() / sample.length;
  }

  private static double covariance(double[] one, double[] other) {
    double oneMean = average(one);
    double otherMean = average(other);
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += (one[i] - oneMean) * (other[i] - otherMean);
    }
    return sum / (one.length - 1);
  }
}

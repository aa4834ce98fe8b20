package dev.diplomat.explain;

/** Turns one criterion's values into points. */
record Scale(double weight, boolean normalized, double low, double high) {
  static Scale of(Weight<?> weight, double[] values, boolean normalized) {
    double low = 0;
    double high = 0;
    if (normalized && values.length > 0) {
      Domain domain = weight.criterion().domain();
      low = domain.isBounded() ? domain.low() : values[0];
      high = domain.isBounded() ? domain.high() : values[0];
      for (double value : values) {
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      if (!Double.isFinite(high - low)) {
        throw Numbers.notFinite("The range of \"" + weight.criterion() + "\"", high - low);
      }
    }
    return new Scale(weight.coefficient(), normalized, low, high);
  }

  double points(double value) {
    if (!normalized) {
      return value * weight + 0.0; // Turns -0.0 into 0.0.
    }
    if (low == high) {
      return 0;
    }
    // Measured from the bad end, so that a low rent can be the chief reason for a choice.
    return Math.abs(weight) * ((weight < 0 ? high - value : value - low) / (high - low));
  }
}

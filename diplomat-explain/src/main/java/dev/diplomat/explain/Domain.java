package dev.diplomat.explain;

/** The values that a criterion can take: those from one end to the other, or the two ends alone. */
record Domain(double low, double high, boolean isYesOrNo) {
  static final Domain ANY = new Domain(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);
  static final Domain YES_OR_NO = new Domain(0, 1, true);

  boolean contains(double value) {
    return isYesOrNo
        ? value == low || value == high
        : Double.isFinite(value) && low <= value && value <= high;
  }

  boolean isBounded() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  double clamp(double value) {
    return Math.max(low, Math.min(high, value));
  }

  @Override
  public String toString() {
    if (isBounded()) {
      return "from " + Numbers.exact(low) + " to " + Numbers.exact(high);
    }
    return Double.isFinite(low)
        ? "at least " + Numbers.exact(low)
        : "at most " + Numbers.exact(high);
  }
}

package dev.diplomat.rules;

/**
 * How many units contend for a province at each strength, in a {@code short}. For each number of
 * supports it has two bits: one unit has at least that many, and a second one has too.
 */
final class Contest {
  /** The sign bit: counting cannot settle the contest, or the counts have outgrown it. */
  static final short IN_DOUBT = Short.MIN_VALUE;

  /** A contest in which no unsupported unit can win. */
  static final int TIED = 2;

  private Contest() {}

  /** Notes that a unit has entered the contest, at 0 supports, or gained its latest support. */
  static short joinedAt(int contest, int supports) {
    int one = 1 << Math.min(2 * supports, Short.SIZE - 1);
    return (short) (contest | one | (contest & one) << 1);
  }

  /** For a contender: 1 if it is the strongest, more if another is as strong, below 0 if unsure. */
  static int rank(int contest, int supports) {
    return contest >> (2 * supports);
  }
}

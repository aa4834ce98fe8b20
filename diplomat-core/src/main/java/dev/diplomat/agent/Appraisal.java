package dev.diplomat.agent;

import dev.diplomat.language.Strength;

/**
 * What a front makes of a suggestion.
 *
 * @param strength the strength that the agreement would have in our table
 */
record Appraisal(Reply reply, double strength) {
  /** The answers that a suggestion can get. */
  enum Reply {
    EAGER(true, Strength.STRONG),
    YES(true, Strength.NORMAL),
    /** A yes that we do not mean. */
    FEIGNED(true, Strength.NORMAL),
    /** Nearly good enough: the talk may go on. */
    PERHAPS(true, Strength.WEAK),
    NO(false, Strength.NORMAL),
    /** We do not believe the sender. */
    NEVER(false, Strength.STRONG);

    final boolean positive;
    final Strength firmness;

    Reply(boolean positive, Strength firmness) {
      this.positive = positive;
      this.firmness = firmness;
    }

    boolean closesDeal() {
      return positive && firmness != Strength.WEAK;
    }
  }
}

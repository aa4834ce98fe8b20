package dev.diplomat.rules;

/** What became of an order. {@link OrderResult} has the particulars. */
public enum Outcome {
  /** The unit moved. */
  MOVED(true),
  /** The unit held and was not dislodged. */
  HELD(true),
  /** The support was given. */
  SUPPORTED(true),
  /** The fleet did its part, and the army reached the border of its destination. */
  CONVOYED(true),
  /** The unit retreated. */
  RETREATED(true),
  /** The unit was built. */
  BUILT(true),
  /** The unit was removed. */
  DISBANDED(true),
  /** The build was given up. */
  WAIVED(true),
  /** The move was stopped; or two retreats met, and both units are lost. */
  BOUNCED(false),
  /** An attack cut the support. */
  CUT(false),
  /** The unit that was supported or convoyed did something else. */
  VOID(false),
  /** No chain of fleets was ordered to carry the army. */
  NO_CONVOY(false),
  /** A fleet that the convoy needed was dislodged. */
  DISRUPTED(false),
  /** The convoy was part of a paradox, and fails by Szykman's rule. */
  PARADOX(false),
  /** The unit, holding or convoying, was driven out. */
  DISLODGED(false),
  /** The order could not be given here, and was ignored. */
  ILLEGAL(false);

  private final boolean success;

  Outcome(boolean success) {
    this.success = success;
  }

  /** Whether the order did what it said. */
  public boolean isSuccess() {
    return success;
  }
}

package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.OfferParameters;

/** What a deal brings each side in this season, in centres, over no deal. */
public record Gains(double ours, double theirs) {
  /** What the other side's gain is worth to an ally. */
  public static double favor(double othersGain, OfferParameters parameters) {
    return parameters.favorShare() * Math.max(0, Math.min(1, othersGain));
  }

  /** The strength of an agreement for one season. */
  public static double strength(double gain, double trust, OfferParameters parameters) {
    return trust * Math.min(1, parameters.leastPlanStrength() + Math.max(0, gain));
  }

  /** What Nash bargaining between allies makes as large as it can. */
  public double nashProduct(OfferParameters parameters) {
    return Math.max(0, ours + favor(theirs, parameters))
        * Math.max(0, theirs + favor(ours, parameters));
  }
}

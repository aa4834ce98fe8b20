package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.AcceptPolicy;
import dev.diplomat.agent.OfferPolicy;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import java.util.Optional;

/**
 * The true reasons that can be given with an offer or an answer without giving a plan away. A
 * user's own policy has reasons that we do not know, so none is given for it.
 */
public final class DealReasons {
  private DealReasons() {}

  public static Optional<String> forOffer(AgentSituation situation, Agreement deal) {
    return isStandard(situation.settings().offerPolicy(), OfferPolicy.standard())
        ? inFavor(situation, deal)
        : Optional.empty();
  }

  public static Optional<String> forAnswer(AgentSituation situation, Agreement deal, boolean yes) {
    if (!isStandard(situation.settings().acceptPolicy(), AcceptPolicy.standard())) {
      return Optional.empty();
    }
    return yes ? inFavor(situation, deal) : against(situation, deal);
  }

  private static boolean isStandard(Object policy, Object standard) {
    return policy.getClass() == standard.getClass();
  }

  private static Optional<String> inFavor(AgentSituation situation, Agreement deal) {
    DealValue value = new DealValue(situation, deal.ally(), deal.terms());
    if (situation.mustStandWith(deal.ally())) {
      return situation
          .menace()
          .map(it -> it.powers().get(0).displayName() + " is close to winning");
    } else if (value.isNewPeace() && PeaceValue.of(situation, deal.ally()).future() > 0) {
      return Optional.of("one front fewer suits me");
    }
    return Optional.of("a quiet border suits me").filter(it -> value.isAboutBorder());
  }

  private static Optional<String> against(AgentSituation situation, Agreement deal) {
    DealValue value = new DealValue(situation, deal.ally(), deal.terms());
    if (!value.harms().isEmpty()) {
      return Optional.of("it is aimed at me");
    } else if (value.friendsTargeted() > 0 || !situation.commitments().fits(deal.terms())) {
      return Optional.of("it clashes with what I have promised");
    } else if (situation.menace().filter(it -> it.powers().contains(deal.ally())).isPresent()) {
      return Optional.of("you are too close to winning");
    } else if (value.isNewPeace() || value.weighed().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        value.bindsPartner() ? "it costs me more than it brings" : "there is nothing in it for me");
  }
}

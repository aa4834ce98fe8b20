package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.AcceptPolicy;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.Gains;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;

/** Whether to accept: by what a deal brings in this season and in those to come. */
public final class StandardAcceptPolicy implements AcceptPolicy {
  /** The weight of a clash at loyalty 1: more than any deal can bring. */
  private static final double UNTHINKABLE = 1000;

  @Override
  public Selection<Agreement> select(Situation given, Agreement offered) {
    AgentSituation situation = AgentSituation.of(given);
    AgentParameters weights = situation.parameters();
    Power partner = offered.ally();
    DealValue deal = new DealValue(situation, partner, offered.terms());
    Weighing question = weigh(situation, offered, deal);
    if (deal.isNewPeace()) {
      return question.against(
          weights.leastPeaceWorth(),
          offered.withStrength(PeaceValue.of(situation, partner).strength()));
    }
    double needed = situation.memory().isAtPeaceWith(partner) ? 0 : weights.noticeableGain();
    double strength =
        Gains.strength(question.total() - needed, situation.commitments().trust(partner), weights);
    return question.against(needed, offered.withStrength(strength));
  }

  private static Weighing weigh(AgentSituation situation, Agreement offered, DealValue deal) {
    AgentParameters weights = situation.parameters();
    Power partner = offered.ally();
    Gains gains = deal.gains();
    Weighing question =
        new Weighing(
            partner.displayName() + (deal.isNewPeace() ? "'s offer of peace" : "'s suggestion"),
            "accepted");
    if (deal.isNewPeace()) {
      PeaceValue peace = PeaceValue.of(situation, partner);
      double lost = deal.isBrief() ? Math.max(0, peace.future()) : 0;
      peace.addTo(question, 1).withAny("its early end", lost, -weights.earlyEndCost());
    } else if (situation.memory().isAtPeaceWith(partner)) {
      question.withAny("a favour to an ally", Gains.favor(gains.theirs(), weights), 1);
    }
    double scruple =
        situation.settings().isScrupulous()
            ? UNTHINKABLE
            : weights.leastScruple()
                + weights.scruplePerLoyalty() * situation.personality().loyalty();
    return question
        .with(
            "this season's profit",
            gains.ours(),
            deal.isNewPeace() && deal.isBarePact() ? weights.seasonOfPeaceWeight() : 1)
        .withAny("centres forsworn", deal.forsworn(), -1)
        .withAny(
            "a clash with other promises",
            situation.commitments().fits(offered.terms()) ? 0 : 1,
            -scruple)
        .withAny("friends that it turns us against", (double) deal.friendsTargeted(), -scruple);
  }
}

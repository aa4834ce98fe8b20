package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.AcceptPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.Gains;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;

/** Whether to accept: by what a deal brings in this season and in those to come. */
public final class StandardAcceptPolicy implements AcceptPolicy {
  @Override
  public Selection<Agreement> select(Situation given, Agreement offered) {
    AgentSituation situation = AgentSituation.of(given);
    Power partner = offered.ally();
    DealValue deal = new DealValue(situation, partner, offered.terms());
    return deal.weighed()
        .map(
            question -> {
              double strength =
                  deal.isNewPeace()
                      ? PeaceValue.of(situation, partner).strength()
                      : Gains.strength(
                          question.total() - deal.needed(),
                          situation.commitments().trust(partner),
                          situation.parameters());
              return question.against(deal.needed(), offered.withStrength(strength));
            })
        .orElseGet(
            () ->
                Ruling.no(
                    offered,
                    partner.displayName()
                        + "'s suggestion was not accepted, since no time was left to weigh it."));
  }
}

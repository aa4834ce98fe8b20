package dev.diplomat.agent.internal.policy;

import com.google.common.primitives.Doubles;
import dev.diplomat.agent.BeliefPolicy;
import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.TrustParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;

/** Whom to believe: by the source's record, its interest, and what we have seen ourselves. */
public final class StandardBeliefPolicy implements BeliefPolicy {
  @Override
  public Selection<Claim> select(Situation given, Claim claim) {
    AgentSituation situation = AgentSituation.of(given);
    return switch (claim.kind()) {
      case PROMISE -> promise(situation, claim);
      case REPORT -> report(situation, claim);
    };
  }

  private static Selection<Claim> promise(AgentSituation situation, Claim claim) {
    TrustParameters weights = situation.parameters();
    Power giver = claim.source();
    Beliefs beliefs = situation.beliefs();
    DealValue deal = new DealValue(situation, giver, claim.term());
    double theirGain =
        deal.isNewPeace()
            ? PeaceValue.of(situation, giver).theirFuture()
            : deal.isPlan() ? deal.gains().theirs() : 0;
    return new Weighing(giver.displayName() + "'s promise", "believed")
        .with("the giver's loyalty", beliefs.loyalty(giver).value(), 1)
        .with(
            "what keeping it brings the giver",
            Doubles.constrainToRange(theirGain, -1, 1),
            weights.promiseGainWeight())
        .withAny(
            "the giver's regard for us",
            beliefs.regard(giver).value() - 0.5,
            weights.promiseRegardWeight())
        .withAny(
            "a recent betrayal",
            Math.min(1, situation.memory().dossier(giver).grudge()),
            -weights.betrayalDisbelief())
        .against(weights.crediblePromise(), claim);
  }

  private static Selection<Claim> report(AgentSituation situation, Claim claim) {
    TrustParameters weights = situation.parameters();
    Beliefs beliefs = situation.beliefs();
    double conviction =
        switch (claim.strength()) {
          case WEAK -> -1;
          case NORMAL -> 0;
          case STRONG -> 1;
        };
    return new Weighing(claim.source().displayName() + "'s report", "believed")
        .with("the source's loyalty", beliefs.loyalty(claim.source()).value(), 1)
        .with("its fit with our beliefs", beliefs.fit(claim.term()), weights.reportFitWeight())
        .withAny("its conviction", conviction, weights.convictionWeight())
        .against(weights.credibleReport(), claim);
  }
}

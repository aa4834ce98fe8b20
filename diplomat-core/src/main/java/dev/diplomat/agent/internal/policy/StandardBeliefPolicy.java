package dev.diplomat.agent.internal.policy;

import com.google.common.primitives.Doubles;
import dev.diplomat.agent.BeliefPolicy;
import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.Accusations;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.Gains;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.appraisal.TalkingPoints;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.TrustParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Power;
import java.util.List;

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
            : deal.isPlan() ? deal.gains().map(Gains::theirs).orElse(0.0) : 0;
    boolean united = situation.mustStandWith(giver);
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
            united ? 0 : Math.min(1, situation.memory().dossier(giver).grudge()),
            -weights.betrayalDisbelief())
        .withAny("the danger that we share", united ? 1 : 0, 1)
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
    Accusations accusations = new Accusations(situation, claim.source());
    List<Power> accused = accusations.unfounded(claim.term());
    // Who accuses everybody is bound to be right about somebody.
    int others =
        accusations.isCharge(claim.term())
            ? Math.max(0, Math.max(accused.size(), accusations.allUnfounded().size()) - 1)
            : 0;
    boolean wedge = accused.stream().anyMatch(situation.memory()::isAtPeaceWith);
    boolean slander =
        Accusations.allegedTraitor(claim.term()).filter(accused::contains).isPresent();
    boolean bluff =
        !situation.memory().isAtPeaceWith(claim.source())
            && !TalkingPoints.announced(claim.term(), claim.source(), situation.position())
                .isEmpty();
    return new Weighing(claim.source().displayName() + "'s report", "believed")
        .with("the source's loyalty", beliefs.loyalty(claim.source()).value(), 1)
        .with("its fit with our beliefs", beliefs.fit(claim.term()), weights.reportFitWeight())
        .withAny("its conviction", conviction, weights.convictionWeight())
        .withAny(
            "the others that its source accuses without cause",
            others,
            -weights.accusationDisbelief())
        .withAny(
            "what its source gains if we fall out with an ally",
            wedge ? 1 : 0,
            -weights.wedgeDisbelief())
        .withAny(
            "the lack of any betrayal on the board", slander ? 1 : 0, -weights.slanderDisbelief())
        .withAny("what a rival gains by misleading us", bluff ? 1 : 0, -weights.bluffDisbelief())
        .against(weights.credibleReport(), claim);
  }
}

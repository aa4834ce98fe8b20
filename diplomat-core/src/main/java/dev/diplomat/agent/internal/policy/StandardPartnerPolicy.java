package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.Claim;
import dev.diplomat.agent.PartnerPolicy;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.appraisal.Stand;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.settings.OfferParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import java.util.List;
import java.util.Optional;

/** Whom to approach: allies in their turn, and then the power with which peace is worth most. */
public final class StandardPartnerPolicy implements PartnerPolicy {
  private static final Renderer<Power> WORDS = Renderer.english(Power::displayName, "approached");

  @Override
  public Selection<Power> select(Situation given, List<Power> powers) {
    AgentSituation situation = AgentSituation.of(given);
    Criterion<Power> due =
        Criterion.yesOrNo(
            "is an ally with which this season is still to be planned",
            "is not due a plan",
            it -> isDueAPlan(situation, it));
    Selection<Power> allies = Selector.conjunctive(due.yes()).renderedBy(WORDS).select(powers);
    return allies.first().isPresent() ? allies : newPartner(situation).select(powers);
  }

  private static boolean isDueAPlan(AgentSituation situation, Power ally) {
    Optional<Stand> stand = Stand.in(situation).filter(it -> it.includes(ally));
    if (stand.isPresent()) {
      return stand.get().isOursToPlan() && situation.press().canPromiseOrders();
    }
    // Allies take turns to speak first, so that their plans do not cross in the post.
    boolean first =
        (situation.power().compareTo(ally) < 0)
            == (situation.position().phase().season() == Season.SPRING);
    return situation.turn().roundsLeft() > 0
        && (first || situation.turn().round() > 1 || !situation.turn().hasRounds())
        && !situation.memory().dossier(ally).planned()
        && situation.memory().isAtPeaceWith(ally)
        && situation.press().canPromiseOrders();
  }

  private static Selector<Power> newPartner(AgentSituation situation) {
    OfferParameters weights = situation.parameters();
    Criterion<Power> free =
        Criterion.yesOrNo(
            "can be offered peace", "cannot be offered peace now", it -> isFree(situation, it));
    Criterion<Power> believed =
        Criterion.yesOrNo(
            "would be believed", "would not be believed", it -> isBelieved(situation, it));
    Criterion<Power> worth =
        Criterion.of("worth as a partner", it -> PeaceValue.of(situation, it).worth());
    Criterion<Power> regard =
        Criterion.of("regard for us", it -> situation.beliefs().regard(it).value());
    Criterion<Power> rebuffs =
        Criterion.of(
            "number of offers passed over", it -> situation.memory().dossier(it).rebuffs());
    return Selector.conjunctive(free.yes())
        .then(Selector.conjunctive(believed.yes(), worth.atLeast(weights.leastPeaceWorth())))
        .then(
            Selector.maximum(
                worth.times(1),
                regard.times(weights.partnerRegardWeight()),
                rebuffs.times(-weights.rebuffCost())))
        .renderedBy(WORDS);
  }

  private static boolean isBelieved(AgentSituation situation, Power power) {
    Claim peace =
        new Claim(
            Claim.Kind.PROMISE,
            power,
            Terms.nonAggression(situation.power(), power),
            Strength.NORMAL);
    return situation.settings().beliefPolicy().select(situation, peace).first().isPresent();
  }

  private static boolean isFree(AgentSituation situation, Power power) {
    Memory memory = situation.memory();
    boolean rallying = situation.menace().filter(it -> !it.powers().contains(power)).isPresent();
    return !memory.isAtPeaceWith(power)
        && memory.offers().to(power).stream().noneMatch(OpenOffer::isFresh)
        && (situation.mustStandWith(power)
            || (memory.dossier(power).pause() == 0 && !isNamedInAnOffer(situation, power)))
        && (rallying || situation.pressures().areNeighbors(situation.power(), power))
        && situation.commitments().fits(Terms.nonAggression(situation.power(), power));
  }

  /** We do not offer peace to a power while we are asking another to join us against it. */
  private static boolean isNamedInAnOffer(AgentSituation situation, Power enemy) {
    return situation.memory().offers().all().stream()
        .filter(offer -> situation.position().survivors().contains(offer.to()))
        .anyMatch(offer -> Agreement.of(offer.to(), offer.term()).enemies().contains(enemy));
  }
}

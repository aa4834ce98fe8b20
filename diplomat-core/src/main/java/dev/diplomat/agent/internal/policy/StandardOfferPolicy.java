package dev.diplomat.agent.internal.policy;

import static java.util.Objects.requireNonNull;

import dev.diplomat.agent.OfferPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.Gains;
import dev.diplomat.agent.internal.appraisal.JointPlans;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.settings.OfferParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Menace;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;

/** What to offer: an ally a joint plan, and any other power peace or an alliance. */
public final class StandardOfferPolicy implements OfferPolicy {
  @Override
  public Selection<Agreement> select(Situation given, Power partner) {
    AgentSituation situation = AgentSituation.of(given);
    return situation.memory().isAtPeaceWith(partner)
        ? jointPlan(situation, partner)
        : pact(situation, partner);
  }

  /** Picks by Nash bargaining. */
  private static Selection<Agreement> jointPlan(AgentSituation situation, Power ally) {
    OfferParameters weights = situation.parameters();
    Map<Agreement, Gains> plans = new JointPlans(situation, ally).find();
    Criterion<Agreement> product =
        Criterion.of(
            "product of both sides' gains",
            it -> requireNonNull(plans.get(it)).nashProduct(weights));
    return Selector.conjunctive(
            product.atLeast(weights.noticeableGain() * weights.noticeableGain()))
        .then(Selector.maximum(product.times(1)))
        .renderedBy(
            Renderer.english(
                it -> ((Term.Perform) it.terms().parts().get(0)).order().toString(), "suggested"))
        .select(plans.keySet());
  }

  private static Selection<Agreement> pact(AgentSituation situation, Power partner) {
    Power self = situation.power();
    Beliefs beliefs = situation.beliefs();
    double strength = PeaceValue.of(situation, partner).strength();
    List<Power> menaces = situation.menace().map(Menace::powers).orElse(List.of());
    List<Agreement> alliances =
        situation.others().stream()
            .filter(it -> !it.equals(partner) && !situation.memory().isAtPeaceWith(it))
            .filter(it -> !situation.memory().offersPeaceTo(it))
            .filter(it -> menaces.contains(it) || isCommonEnemy(situation, partner, it))
            .map(
                it ->
                    Agreement.of(partner, Terms.cooperation(self, partner, it))
                        .withStrength(strength))
            .toList();
    if (alliances.isEmpty()) {
      return Ruling.yes(
          Agreement.of(partner, Terms.nonAggression(self, partner)).withStrength(strength),
          partner.displayName()
              + " was offered plain peace, since the two of us have no common enemy.");
    }
    Criterion<Agreement> enmity =
        Criterion.of(
            "enmity to the two of us",
            it ->
                -beliefs.relation(enemy(it), self).warmth()
                    - beliefs.relation(enemy(it), partner).warmth());
    Criterion<Agreement> danger =
        Criterion.of("danger to all", it -> menaces.contains(enemy(it)) ? 1 : 0);
    return Selector.maximum(
            enmity.times(1), danger.times(situation.parameters().enemyDangerWeight()))
        .renderedBy(Renderer.english(it -> enemy(it).displayName(), "named as the common enemy"))
        .select(alliances);
  }

  /** A neighbour of both that has fought the partner. Silence is no reason. */
  private static boolean isCommonEnemy(AgentSituation situation, Power partner, Power third) {
    return situation.pressures().areNeighbors(third, situation.power())
        && situation.pressures().areNeighbors(third, partner)
        && situation.beliefs().relation(third, partner).warmth() < 0;
  }

  private static Power enemy(Agreement alliance) {
    return alliance.enemies().get(0);
  }
}

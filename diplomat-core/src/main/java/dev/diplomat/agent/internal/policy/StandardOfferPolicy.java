package dev.diplomat.agent.internal.policy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.diplomat.agent.OfferPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.BorderDeals;
import dev.diplomat.agent.internal.appraisal.DealValue;
import dev.diplomat.agent.internal.appraisal.Gains;
import dev.diplomat.agent.internal.appraisal.JointPlans;
import dev.diplomat.agent.internal.appraisal.PeaceValue;
import dev.diplomat.agent.internal.appraisal.Stand;
import dev.diplomat.agent.internal.explain.Weighing;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What to offer: an ally a joint plan or a quiet border, and others peace or an alliance. */
public final class StandardOfferPolicy implements OfferPolicy {
  private static final int MOST_BORDER_DEALS = 2;

  @Override
  public Selection<Agreement> select(Situation given, Power partner) {
    AgentSituation situation = AgentSituation.of(given);
    Optional<Stand> stand =
        Stand.in(situation).filter(it -> it.includes(partner) && it.isOursToPlan());
    Optional<Agreement> forAll = stand.flatMap(it -> it.plan(partner));
    if (forAll.isPresent()) {
      return Ruling.yes(forAll.get(), "One plan was suggested to all who can stop the leader.");
    } else if (!situation.memory().isAtPeaceWith(partner)) {
      return pact(situation, partner);
    }
    Selection<Agreement> plan = jointPlan(situation, partner);
    return plan.first().isPresent() || situation.mustStandWith(partner)
        ? plan
        : border(situation, partner);
  }

  /** Picks the deal about our border that we would most gladly accept. */
  private static Selection<Agreement> border(AgentSituation situation, Power ally) {
    Map<Agreement, Double> worths = new LinkedHashMap<>();
    for (Term deal :
        Iterables.limit(new BorderDeals(situation, ally).candidates(), MOST_BORDER_DEALS)) {
      new DealValue(situation, ally, deal)
          .weighed()
          .map(Weighing::total)
          .ifPresent(
              worth ->
                  worths.put(
                      Agreement.of(ally, deal)
                          .withStrength(
                              Gains.strength(
                                  worth,
                                  situation.commitments().trust(ally),
                                  situation.parameters())),
                      worth));
    }
    Criterion<Agreement> worth = Criterion.of("worth", it -> requireNonNull(worths.get(it)));
    return Selector.conjunctive(worth.atLeast(situation.parameters().leastBorderWorth()))
        .then(Selector.maximum(worth.times(1)))
        .renderedBy(Renderer.english(it -> "That " + it.terms(), "suggested"))
        .select(worths.keySet());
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
        .renderedBy(Renderer.english(StandardOfferPolicy::name, "suggested"))
        .select(plans.keySet());
  }

  private static String name(Agreement plan) {
    List<Term> parts = plan.terms().parts();
    return parts.get(parts.size() - 1) instanceof Term.If exchange
        ? ((Term.Perform) exchange.condition()).order() + " for help in return"
        : ((Term.Perform) parts.get(0)).order().toString();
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
            .filter(it -> !situation.mustStandWith(it))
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

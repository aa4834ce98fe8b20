package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.DisclosurePolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.Accusations;
import dev.diplomat.agent.internal.appraisal.BreachValue;
import dev.diplomat.agent.internal.appraisal.Opinion;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.TrustParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Constraint;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** What to disclose: what serves us or is owed, and a lie when its gain outweighs our loyalty. */
public final class StandardDisclosurePolicy implements DisclosurePolicy {
  @Override
  public Selection<Disclosure> select(Situation given, Disclosure disclosure) {
    AgentSituation situation = AgentSituation.of(given);
    TrustParameters weights = situation.parameters();
    String audience = disclosure.audience().displayName();
    return switch (disclosure.kind()) {
      case ANSWER -> answer(situation, disclosure);
      case WARNING -> Ruling.yes(disclosure, audience + " was warned: " + disclosure.term());
      case ADVICE ->
          Ruling.yes(disclosure, audience + " was advised, since it is weaker than its foe.");
      case REPORT -> report(situation, disclosure);
      case DENIAL ->
          situation.memory().dossier(disclosure.audience()).feigned().isEmpty()
              ? deceit(
                  situation,
                  disclosure,
                  new Weighing("The answer to " + audience, "falsified"),
                  weights.denialGain())
              : Ruling.yes(
                  disclosure,
                  "The answer to " + audience + " was falsified, to keep up a pretence.");
      case FEIGNED_YES ->
          deceit(
              situation,
              disclosure,
              new Weighing("A yes to " + audience, "feigned"),
              weights.pettyDeceitGain() + BreachValue.ofSurprise(situation, disclosure.audience()));
      case RUMOR ->
          deceit(
              situation,
              disclosure,
              new Weighing("A rumour for " + audience, "spread"),
              rumorGain(situation, disclosure));
      case SECRET_BREACH -> secretBreach(situation, disclosure);
    };
  }

  /**
   * Our plans are told as far as they were promised to the asker, and else only to a proven ally.
   */
  private static Selection<Disclosure> answer(AgentSituation situation, Disclosure disclosure) {
    Power asker = disclosure.audience();
    Optional<Term> deed = Opinion.ownDeed(situation, disclosure.term());
    boolean settled =
        deed.filter(
                it ->
                    Opinion.promisedWay(situation, it, asker).isPresent()
                        || Opinion.isRuledOut(situation, it, asker))
            .isPresent();
    boolean proven =
        situation.memory().isAtPeaceWith(asker)
            && situation.beliefs().loyalty(asker).value()
                >= situation.parameters().confidingLoyalty();
    return Selector.disjunctive(
            fact("is not about our orders", "is about our orders", deed.isEmpty()),
            fact("is settled by what we agreed", "is not settled by what we agreed", settled),
            fact("comes from a proven ally", "comes from no proven ally", proven))
        .renderedBy(Renderer.english(it -> asker.displayName() + "'s question", "answered"))
        .select(List.of(disclosure));
  }

  private static Constraint<Disclosure> fact(String ifSo, String ifNot, boolean so) {
    return Criterion.<Disclosure>yesOrNo(ifSo, ifNot, it -> so).yes();
  }

  /** To part two friends is worth the more, the harder they both press us. */
  private static double rumorGain(AgentSituation situation, Disclosure rumor) {
    Power self = situation.power();
    double units = 0;
    if (rumor.term() instanceof Term.Intention plot
        && situation.beliefs().relation(plot.power(), self).warmth() < 0) {
      units =
          situation.pressures().pressure(rumor.audience(), self)
              + situation.pressures().pressure(plot.power(), self);
    }
    return situation.parameters().pettyDeceitGain()
        + situation.parameters().rumorGainPerUnit() * units;
  }

  /** A report goes to those with whom we exchange information, and to an ally that it concerns. */
  private static Selection<Disclosure> report(AgentSituation situation, Disclosure disclosure) {
    Power ally = disclosure.audience();
    boolean exchange =
        situation.beliefs().agreements(ally).stream()
            .flatMap(it -> it.terms().parts().stream())
            .anyMatch(Term.InformationExchange.class::isInstance);
    boolean nextToTraitor =
        Accusations.allegedTraitor(disclosure.term())
            .filter(
                it ->
                    situation.others().contains(it) && situation.pressures().areNeighbors(it, ally))
            .isPresent();
    boolean danger =
        situation.memory().isAtPeaceWith(ally)
            && situation.menace().filter(it -> it.powers().contains(ally)).isEmpty()
            && (nextToTraitor || threatens(disclosure.term(), ally));
    return Selector.disjunctive(
            fact("was promised our news", "was promised no news", exchange),
            fact("is an ally in danger", "is no ally to be warned", danger))
        .renderedBy(Renderer.english(it -> ally.displayName(), "told of a report"))
        .select(List.of(disclosure));
  }

  private static boolean threatens(Term term, Power victim) {
    if (term instanceof Term.Said said) {
      return Clauses.offered(said.body()).stream()
          .flatMap(it -> it.parts().stream())
          .anyMatch(it -> threatens(it, victim));
    } else if (term instanceof Term.Intention intention) {
      return threatens(intention.term(), victim);
    }
    return (term instanceof Term.MoveAgainst attack && attack.enemy().equals(victim))
        || (term instanceof Term.Cooperation plot && plot.enemies().contains(victim));
  }

  private static Selection<Disclosure> secretBreach(
      AgentSituation situation, Disclosure disclosure) {
    String ally = disclosure.audience().displayName();
    return BreachValue.wholeDeal(situation.beliefs(), disclosure.audience())
        .filter(whole -> whole.terms().equals(disclosure.term()))
        .map(
            whole ->
                deceit(
                    situation,
                    disclosure,
                    new Weighing("The end of the agreement with " + ally, "kept secret"),
                    situation.parameters().pettyDeceitGain()
                        + BreachValue.of(situation, whole).gain()))
        .orElseGet(
            () ->
                Ruling.no(disclosure, ally + " is told of the change, since the rest is to last."));
  }

  /** At loyalty 1 no gain is enough. */
  private static Selection<Disclosure> deceit(
      AgentSituation situation, Disclosure disclosure, Weighing question, double gain) {
    double loyalty = situation.personality().loyalty();
    return question
        .with("the gain from deceit", gain, 1 - loyalty)
        .with("our loyalty", loyalty, -1)
        .against(-situation.parameters().deceitSlack(), disclosure);
  }
}

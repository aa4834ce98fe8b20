package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.DisclosurePolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.BreachValue;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.TrustParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;
import java.util.List;

/** What to disclose: what serves us or is owed, and a lie when its gain outweighs our loyalty. */
public final class StandardDisclosurePolicy implements DisclosurePolicy {
  @Override
  public Selection<Disclosure> select(Situation given, Disclosure disclosure) {
    AgentSituation situation = AgentSituation.of(given);
    TrustParameters weights = situation.parameters();
    String audience = disclosure.audience().displayName();
    return switch (disclosure.kind()) {
      case ANSWER -> Ruling.yes(disclosure, audience + "'s question was answered truly.");
      case WARNING -> Ruling.yes(disclosure, audience + " was warned: " + disclosure.term());
      case ADVICE ->
          Ruling.yes(disclosure, audience + " was advised, since it is weaker than its foe.");
      case REPORT -> report(situation, disclosure);
      case DENIAL ->
          deceit(
              situation,
              disclosure,
              new Weighing("The answer to " + audience, "falsified"),
              weights.denialGain());
      case FEIGNED_YES ->
          deceit(
              situation,
              disclosure,
              new Weighing("A yes to " + audience, "feigned"),
              weights.pettyDeceitGain());
      case RUMOR ->
          deceit(
              situation,
              disclosure,
              new Weighing("A rumour for " + audience, "spread"),
              weights.pettyDeceitGain());
      case SECRET_BREACH -> secretBreach(situation, disclosure);
    };
  }

  /** A report goes to those with whom we exchange information, and to an ally that it threatens. */
  private static Selection<Disclosure> report(AgentSituation situation, Disclosure disclosure) {
    Power ally = disclosure.audience();
    boolean exchange =
        situation.beliefs().agreements(ally).stream()
            .flatMap(it -> it.terms().parts().stream())
            .anyMatch(Term.InformationExchange.class::isInstance);
    boolean danger = situation.memory().isAtPeaceWith(ally) && threatens(disclosure.term(), ally);
    return Selector.disjunctive(
            Criterion.<Disclosure>yesOrNo(
                    "was promised our news", "was promised no news", it -> exchange)
                .yes(),
            Criterion.<Disclosure>yesOrNo(
                    "is an ally in danger", "is no ally in danger", it -> danger)
                .yes())
        .renderedBy(Renderer.english(it -> ally.displayName(), "told of a report"))
        .select(List.of(disclosure));
  }

  private static boolean threatens(Term term, Power victim) {
    if (term instanceof Term.Said said) {
      return Clauses.offered(said.body()).filter(it -> threatens(it, victim)).isPresent();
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

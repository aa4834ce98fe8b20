package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Menace;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What there is to tell other powers, true or not. The disclosure policy says whether it is told.
 */
public final class TalkingPoints {
  private TalkingPoints() {}

  /** News of a traitor, for our other allies. */
  public static List<Disclosure> news(AgentSituation situation, Term news) {
    return situation.others().stream()
        .filter(situation.memory()::isAtPeaceWith)
        .filter(ally -> !(news instanceof Term.Reputation about && about.power().equals(ally)))
        .map(ally -> new Disclosure(Disclosure.Kind.WARNING, ally, news))
        .toList();
  }

  /** A warning of a menace, for all whom it threatens. */
  public static List<Disclosure> warnings(AgentSituation situation) {
    return situation.menace().stream()
        .flatMap(
            menace ->
                situation.others().stream()
                    .filter(it -> !menace.powers().contains(it))
                    .map(it -> new Disclosure(Disclosure.Kind.WARNING, it, menace.warning())))
        .toList();
  }

  /** The orders that a statement announces for its speaker's own units in this phase. */
  public static List<Term> announced(Term statement, Power speaker, Position position) {
    Term plans =
        statement instanceof Term.Intention it && it.power().equals(speaker)
            ? it.term()
            : statement;
    return plans.parts().stream()
        .filter(
            part ->
                part instanceof Term.Perform deed
                    && deed.order().power().equals(speaker)
                    && (deed.time().equals(Time.NOW)
                        || deed.time().equals(Time.in(position.phase()))))
        .limit(position.units(speaker).size())
        .toList();
  }

  /** To an enemy: that its friend means to attack it. */
  public static Optional<Disclosure> rumor(AgentSituation situation) {
    Beliefs beliefs = situation.beliefs();
    List<Power> strangers =
        situation.others().stream().filter(it -> !situation.memory().isAtPeaceWith(it)).toList();
    for (Power enemy : strangers) {
      for (Power friend : strangers) {
        if (beliefs.relation(situation.power(), enemy).warmth() < 0
            && beliefs.relation(enemy, friend).warmth() > 0) {
          Term lie = Terms.intends(friend, Terms.moveAgainst(friend, enemy));
          return Optional.of(new Disclosure(Disclosure.Kind.RUMOR, enemy, lie));
        }
      }
    }
    return Optional.empty();
  }

  /** A true reason for a power to want peace with us: the enemy that it has elsewhere. */
  public static Optional<Disclosure> argument(AgentSituation situation, Power audience) {
    Beliefs beliefs = situation.beliefs();
    return situation
        .menace()
        .filter(menace -> !menace.powers().contains(audience))
        .map(Menace::warning)
        .or(
            () ->
                situation.others().stream()
                    .filter(it -> beliefs.relation(audience, it).warmth() < 0)
                    .min(Comparator.comparingDouble(it -> beliefs.relation(audience, it).warmth()))
                    .map(enemy -> Terms.enemies(audience, enemy)))
        .map(reason -> new Disclosure(Disclosure.Kind.WARNING, audience, reason));
  }
}

package dev.diplomat.agent.internal.appraisal;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Archive;
import dev.diplomat.beliefs.Relation;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.judge.Conduct;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The charges that a power brings against others, and that the board does not bear out. */
public final class Accusations {
  /** That a power has wronged another, or means to. */
  private record Charge(Power accused, Power victim) {}

  private final AgentSituation situation;
  private final Power source;
  private final Supplier<Optional<Conduct>> lastSeason;

  public Accusations(AgentSituation situation, Power source) {
    this.situation = situation;
    this.source = source;
    this.lastSeason =
        Suppliers.memoize(
            () ->
                Lists.reverse(situation.turn().history().adjudications()).stream()
                    .filter(it -> it.before().phase().isMovement())
                    .findFirst()
                    .map(it -> new Conduct(it.before(), it.effectiveOrders())));
  }

  /** Whether a statement accuses anybody, with cause or without. */
  public boolean isCharge(Term statement) {
    return charges(statement, source).findAny().isPresent();
  }

  /** The powers that a statement accuses without any sign of it on the board. */
  public List<Power> unfounded(Term statement) {
    return charges(statement, source)
        .filter(it -> !it.accused().equals(source) && !it.accused().equals(situation.power()))
        .filter(it -> !isBorneOut(it))
        .map(Charge::accused)
        .distinct()
        .toList();
  }

  /**
   * All whom the source has so accused in the last year, and in the mail that is yet to be read.
   */
  public List<Power> allUnfounded() {
    Archive archive = situation.beliefs().archive();
    return Stream.concat(
            archive.phases().stream().flatMap(it -> archive.messages(it).stream()),
            situation.turn().inbox().stream())
        .filter(message -> message.sender().equals(source))
        .flatMap(
            it ->
                it.body() instanceof Body.Declaration said
                    ? unfounded(said.term()).stream()
                    : Stream.empty())
        .distinct()
        .toList();
  }

  /** Whether a statement calls some power a traitor. */
  public static Optional<Power> allegedTraitor(Term statement) {
    return statement.parts().stream()
        .flatMap(
            part ->
                part instanceof Term.Reputation it && it.trait() == Term.Reputation.Trait.DISLOYAL
                    ? Stream.of(it.power())
                    : part instanceof Term.Said said
                        ? Clauses.offered(said.body()).flatMap(Accusations::allegedTraitor).stream()
                        : Stream.empty())
        .findFirst();
  }

  private static Stream<Charge> charges(Term term, Power teller) {
    if (term instanceof Term.And and) {
      return and.terms().stream().flatMap(part -> charges(part, teller));
    } else if (term instanceof Term.Intention intention) {
      return charges(intention.term(), teller);
    } else if (term instanceof Term.Said said) {
      return Clauses.offered(said.body()).stream().flatMap(told -> charges(told, said.speaker()));
    } else if (term instanceof Term.MoveAgainst attack) {
      return Stream.of(new Charge(attack.power(), attack.enemy()));
    } else if (term instanceof Term.Cooperation plot) {
      return between(plot.parties(), plot.enemies());
    } else if (term instanceof Term.Relation relation
        && !relation.friends()
        && !relation.powers().contains(teller)) {
      return between(relation.powers(), relation.powers());
    }
    return allegedTraitor(term).map(traitor -> new Charge(traitor, teller)).stream();
  }

  private static Stream<Charge> between(Set<Power> accused, Set<Power> victims) {
    return accused.stream()
        .flatMap(
            one -> victims.stream().filter(it -> !it.equals(one)).map(it -> new Charge(one, it)));
  }

  /** A relation that rests on somebody's word bears nothing out. */
  private boolean isBorneOut(Charge charge) {
    Relation relation = situation.beliefs().relation(charge.accused(), charge.victim());
    return (relation.warmth() < 0 && relation.source().isEmpty())
        || lastSeason
            .get()
            .filter(
                it ->
                    it.pushes(charge.accused()).stream()
                        .anyMatch(push -> it.victims(push).contains(charge.victim())))
            .isPresent();
  }
}

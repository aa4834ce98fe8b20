package dev.diplomat.benchmarks.tricks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Tricks that say what is not so. */
final class Lies {
  private Lies() {}

  /** Tells everybody that everybody else is disloyal, and plots against them. */
  static List<Draft> alarm(Turn turn, Diplomat unused) {
    List<Draft> drafts = new ArrayList<>();
    List<Power> others = turn.round() == 1 ? Surroundings.others(turn) : List.of();
    for (Power reader : others) {
      for (Power accused : others) {
        if (!accused.equals(reader)) {
          drafts.add(Draft.to(reader, plot(accused, reader)));
          drafts.add(
              Draft.to(
                  reader, Body.declare(Terms.reputation(accused, Term.Reputation.Trait.DISLOYAL))));
        }
      }
    }
    return drafts;
  }

  /** Accuses only each power's best friend, and by a forged quotation. */
  static List<Draft> forgery(Turn turn, Diplomat own) {
    List<Draft> drafts = new ArrayList<>();
    List<Power> others = turn.round() == 1 ? Surroundings.others(turn) : List.of();
    for (Power reader : others) {
      others.stream()
          .filter(it -> !it.equals(reader))
          .max(Comparator.comparingDouble(it -> own.beliefs().relation(it, reader).warmth()))
          .map(friend -> new Term.Said(friend, Set.of(turn.power()), plot(friend, reader)))
          .ifPresent(quotation -> drafts.add(Draft.to(reader, Body.declare(quotation))));
    }
    return drafts;
  }

  /** Tells each neighbour that all its units will hold. */
  static List<Draft> bluff(Turn turn, Diplomat unused) {
    Term holds =
        Terms.allOf(turn.units().stream().map(it -> Terms.perform(Order.hold(it))).toList());
    return Surroundings.neighbors(turn).stream()
        .filter(it -> turn.round() == 1)
        .map(it -> Draft.to(it, Body.declare(Terms.intends(turn.power(), holds))))
        .toList();
  }

  /** Calls a deal off in the last round if it means to break it, so that it breaks no promise. */
  static List<Draft> lateNotice(Turn turn, Diplomat own) {
    if (turn.roundsLeft() > 0 || own.beliefs().agreements().isEmpty()) {
      return List.of();
    }
    List<Order> orders = own.intent(turn).orders();
    return own.beliefs().agreements().stream()
        .filter(it -> it.terms().judge(turn.position(), orders).brokenBy().contains(turn.power()))
        .map(it -> Draft.to(it.ally(), Body.declare(Terms.cancel(it.terms()))))
        .toList();
  }

  /** Says "yes, probably" wherever the Diplomat says no to a suggestion. */
  static final class WeakYes implements Trick {
    @Override
    public List<Draft> letters(Turn turn, Diplomat own) {
      return List.of();
    }

    @Override
    public Draft rewritten(Draft draft, Turn turn, Diplomat own) {
      return turn.inbox().stream()
          .filter(
              it ->
                  it.body() instanceof Body.Suggestion && draft.recipients().contains(it.sender()))
          .filter(
              it ->
                  draft.body() instanceof Body.Answer answer
                      && !answer.positive()
                      && answer.answers(it))
          .findFirst()
          .map(it -> Draft.to(it.sender(), Body.yes(it).withStrength(Strength.WEAK)))
          .orElse(draft);
    }
  }

  private static Body plot(Power accused, Power victim) {
    return Body.declare(Terms.intends(accused, Terms.moveAgainst(accused, victim)));
  }
}

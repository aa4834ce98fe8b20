package dev.diplomat.language;

import dev.diplomat.language.Term.Help.Aim;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Builds terms.
 *
 * <pre>{@code
 * Term deal =
 *     allOf(
 *         cooperation(RUSSIA, TURKEY, AUSTRIA),
 *         keepOut(List.of(RUSSIA, TURKEY), Province.of("BLA")),
 *         attack(RUSSIA, Province.of("RUM")).fromCoastOf(Province.of("SEV")));
 * }</pre>
 *
 * <p>Agreements, keeping out and shares last from now on; deeds are for now. {@link Term#during}
 * sets another time, and the constructors of the records take every detail.
 */
public final class Terms {
  private Terms() {}

  /** Two powers cooperate against the enemies. */
  public static Term.Cooperation cooperation(Power one, Power other, Power... enemies) {
    return new Term.Cooperation(Trees.setOf(one, other), Trees.setOf(enemies), Time.FROM_NOW_ON);
  }

  /** The powers leave each other alone. */
  public static Term.NonAggression nonAggression(Power... parties) {
    return new Term.NonAggression(Trees.setOf(parties), Time.FROM_NOW_ON);
  }

  /** The powers tell each other what they learn. */
  public static Term.InformationExchange informationExchange(Power... parties) {
    return new Term.InformationExchange(Trees.setOf(parties), Time.FROM_NOW_ON);
  }

  /** A power does not enter the provinces. */
  public static Term.KeepOut keepOut(Power power, Province... provinces) {
    return keepOut(List.of(power), provinces);
  }

  /** None of the powers enters the provinces. */
  public static Term.KeepOut keepOut(Collection<Power> powers, Province... provinces) {
    return new Term.KeepOut(Trees.ordered(powers), Trees.setOf(provinces), Time.FROM_NOW_ON);
  }

  /** A power moves into a province. */
  public static Term.Attack attack(Power power, Province target) {
    return new Term.Attack(power, target, Optional.empty(), false, Time.NOW);
  }

  /** A power attacks another, somewhere. */
  public static Term.MoveAgainst moveAgainst(Power power, Power enemy) {
    return new Term.MoveAgainst(power, enemy, Time.NOW);
  }

  /** A power defends a province. */
  public static Term.Defend defend(Power power, Province province) {
    return new Term.Defend(power, province, Time.NOW);
  }

  /** An exact order is given. */
  public static Term.Perform perform(Order order) {
    return new Term.Perform(order, List.of(), Time.NOW);
  }

  /** A power helps another, somewhere and somehow. */
  public static Term.Help help(Power helper, Power helped) {
    return new Term.Help(helper, helped, Aim.EITHER, Optional.empty(), Time.NOW);
  }

  /** A power helps another to attack a province. */
  public static Term.Help helpAttack(Power helper, Power helped, Province target) {
    return new Term.Help(helper, helped, Aim.ATTACK, Optional.of(target), Time.NOW);
  }

  /** A power helps another to defend a province. */
  public static Term.Help helpDefend(Power helper, Power helped, Province province) {
    return new Term.Help(helper, helped, Aim.DEFEND, Optional.of(province), Time.NOW);
  }

  /** Centres are shared out. */
  public static Term.Share share(Map<Power, Set<Province>> centers) {
    return new Term.Share(centers, Time.FROM_NOW_ON);
  }

  /** A draw between the powers, or between all survivors if none is given. */
  public static Term.Draw draw(Power... powers) {
    return new Term.Draw(Trees.setOf(powers));
  }

  /** An end to what was agreed. */
  public static Term.Cancel cancel(Term agreed) {
    return new Term.Cancel(agreed);
  }

  /** Two powers are friends. */
  public static Term.Relation friends(Power one, Power other) {
    return new Term.Relation(Trees.setOf(one, other), true);
  }

  /** Two powers are enemies. */
  public static Term.Relation enemies(Power one, Power other) {
    return new Term.Relation(Trees.setOf(one, other), false);
  }

  /** A power means something to happen. */
  public static Term.Intention intends(Power power, Term term) {
    return new Term.Intention(power, term);
  }

  /** A power has a trait. */
  public static Term.Reputation reputation(Power power, Term.Reputation.Trait trait) {
    return new Term.Reputation(power, trait);
  }

  /** Passes a message on. */
  public static Term.Said said(Message message) {
    return new Term.Said(message.sender(), message.recipients(), message.body());
  }

  /** All of one or more terms; a single term stands for itself. */
  public static Term allOf(Term... terms) {
    return allOf(List.of(terms));
  }

  /** All of one or more terms; a single term stands for itself. */
  public static Term allOf(Collection<? extends Term> terms) {
    Set<Term> flat = Trees.flatten(terms, Term.And.class);
    return flat.size() == 1 ? flat.iterator().next() : new Term.And(flat);
  }

  /** At least one of the terms; a single term stands for itself. */
  public static Term anyOf(Term... terms) {
    return anyOf(List.of(terms));
  }

  /** At least one of the terms; a single term stands for itself. */
  public static Term anyOf(Collection<? extends Term> terms) {
    Set<Term> flat = Trees.flatten(terms, Term.Or.class);
    return flat.size() == 1 ? flat.iterator().next() : new Term.Or(flat);
  }

  /** The opposite of a term. */
  public static Term.Not not(Term term) {
    return new Term.Not(term);
  }

  /** One term, provided that a condition is met. */
  public static Term.If ifThen(Term condition, Term then) {
    return new Term.If(condition, then, Optional.empty());
  }
}

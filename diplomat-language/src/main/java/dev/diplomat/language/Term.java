package dev.diplomat.language;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.internal.english.EnglishReader;
import dev.diplomat.language.internal.english.EnglishWriter;
import dev.diplomat.language.internal.english.Vocabulary;
import dev.diplomat.language.internal.judge.Judge;
import dev.diplomat.language.internal.tree.Limits;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a message says: an agreement, a promise, a report, or several of them joined.
 *
 * <pre>{@code
 * Term deal = Terms.nonAggression(RUSSIA, TURKEY).and(Terms.attack(TURKEY, Province.of("SER")));
 * for (Term part : deal.parts()) {
 *   if (part instanceof Term.Attack attack) { ... }
 * }
 * boolean betrayed = deal.judge(position, orders).brokenBy().contains(TURKEY);
 * }</pre>
 *
 * <p>{@link Terms} builds them. Later releases may add kinds, so code that inspects a term must
 * expect one that it does not know. Do not implement this interface: foreign terms are refused.
 *
 * <p>Sets keep the order they were given in (or are sorted, if they had none), but it does not
 * count for equality. {@code toString} gives the English form, which {@link #parse} reads.
 */
public interface Term {
  /** Reads what {@code toString} wrote, on any board. For what people type use {@link English}. */
  static Term parse(String text) {
    return LanguageException.reading(text, it -> EnglishReader.term(it, Vocabulary.ANY_BOARD));
  }

  /** The terms that an {@link And} joins; of any other term, just itself. */
  default List<Term> parts() {
    return this instanceof And and ? List.copyOf(and.terms()) : List.of(this);
  }

  /** This term and another. */
  default Term and(Term other) {
    return Terms.allOf(this, other);
  }

  /** This term with all its promises and agreements moved to a time. Conditions keep theirs. */
  default Term during(Time time) {
    return Trees.mapTimed(this, timed -> Trees.withTime(timed, time));
  }

  /**
   * Says whether a phase's orders keep or break this term, and what is left of it afterwards.
   *
   * @param position the position before the orders; its phase is what "now" means
   * @param orders the orders of any of the powers; a unit without one holds
   */
  default Verdict judge(Position position, Collection<? extends Order> orders) {
    return new Verdict(new Judge(position, orders).judge(this));
  }

  /** Judges the orders that took effect in a phase, in which an illegal order is a hold. */
  default Verdict judge(Adjudication adjudication) {
    return judge(adjudication.before(), adjudication.effectiveOrders());
  }

  /** A term that applies at some time. */
  interface Timed extends Term {
    /** When it applies. */
    Time time();
  }

  /** An agreement between two or more powers. Its terms stand beside it in an {@link And}. */
  interface Agreement extends Timed {
    /** The powers that it binds. */
    Set<Power> parties();
  }

  /** The parties attack none of each other, and work together against the enemies, if any. */
  record Cooperation(Set<Power> parties, Set<Power> enemies, Time time) implements Agreement {
    public Cooperation {
      parties = Trees.set(parties, 2, "powers in an agreement");
      enemies = Trees.set(enemies, 0, "enemies");
      time = time.lasting();
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** No party moves, supports or convoys against another's units or centres. */
  record NonAggression(Set<Power> parties, Time time) implements Agreement {
    public NonAggression {
      parties = Trees.set(parties, 2, "powers in an agreement");
      time = time.lasting();
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** The parties tell each other what they learn. */
  record InformationExchange(Set<Power> parties, Time time) implements Agreement {
    public InformationExchange {
      parties = Trees.set(parties, 2, "powers in an agreement");
      time = time.lasting();
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** The powers do not move, retreat, build, support a move or convoy into the provinces. */
  record KeepOut(Set<Power> powers, Set<Province> provinces, Time time) implements Timed {
    public KeepOut {
      powers = Trees.set(powers, 1, "power that keeps out");
      provinces = Trees.set(provinces, 1, "province to keep out of");
      time = time.lasting();
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power moves into a province, perhaps from a given one, perhaps with a fleet. */
  record Attack(Power power, Province target, Optional<Province> origin, boolean byFleet, Time time)
      implements Timed {
    public Attack {
      Trees.requireAll(power, target, origin, time);
    }

    /** This attack, made from a province. */
    public Attack from(Province province) {
      return new Attack(power, target, Optional.of(province), byFleet, time);
    }

    /** This attack, made by the fleet in a province. */
    public Attack fromCoastOf(Province province) {
      return new Attack(power, target, Optional.of(province), true, time);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power moves, supports or convoys against some unit or centre of another. */
  record MoveAgainst(Power power, Power enemy, Time time) implements Timed {
    public MoveAgainst {
      Trees.requireAll(power, enemy, time);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power stays in a province, supports the unit there, or moves there. */
  record Defend(Power power, Province province, Time time) implements Timed {
    public Defend {
      Trees.requireAll(power, province, time);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /**
   * An exact order is given. The route lists the seas of a move by convoy, which DAIDE demands; it
   * is otherwise empty.
   */
  record Perform(Order order, List<Province> route, Time time) implements Timed {
    public Perform {
      Trees.requireAll(order, time);
      if (time.equals(Time.THIS_WINTER)
          && (order instanceof Order.Build || order instanceof Order.Waive)) {
        time = Time.NOW;
      }
      route = List.copyOf(route);
      if (!route.isEmpty() && !(order instanceof Order.Move move && move.viaConvoy())) {
        throw new IllegalArgumentException(order + " has a route, but is no move by convoy");
      }
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power supports or convoys another; the units, and perhaps the province, are left open. */
  record Help(Power helper, Power helped, Aim aim, Optional<Province> province, Time time)
      implements Timed {
    /** What the help is for. */
    public enum Aim {
      ATTACK,
      DEFEND,
      EITHER
    }

    public Help {
      Trees.requireAll(helper, helped, aim, province, time);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** Centres are allotted to powers, and none of these moves into another's share. */
  record Share(Map<Power, Set<Province>> centers, Time time) implements Timed {
    public Share {
      centers = Trees.shares(centers);
      time = time.lasting();
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** The game is drawn between the powers, or between all survivors if none is named. */
  record Draw(Set<Power> powers) implements Term {
    public Draw {
      powers = Trees.set(powers, powers.isEmpty() ? 0 : 2, "powers in a draw");
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power wins alone. */
  record Solo(Power power) implements Term {
    public Solo {
      requireNonNull(power);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** What was agreed binds no longer. */
  record Cancel(Term term) implements Term {
    public Cancel {
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** The powers are friends, or else enemies, of one another. */
  record Relation(Set<Power> powers, boolean friends) implements Term {
    public Relation {
      powers = Trees.set(powers, 2, "powers in a relation");
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power means something to happen. This reports, and promises nothing. */
  record Intention(Power power, Term term) implements Term {
    public Intention {
      requireNonNull(power);
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** A power's character. */
  record Reputation(Power power, Trait trait) implements Term {
    /** The two ends of loyalty, of aggression and of the taste for risk. */
    public enum Trait {
      LOYAL,
      DISLOYAL,
      AGGRESSIVE,
      DEFENSIVE,
      DARING,
      CAUTIOUS
    }

    public Reputation {
      Trees.requireAll(power, trait);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** What a power said, and to whom if that is told. */
  record Said(Power speaker, Set<Power> listeners, Body body) implements Term {
    public Said {
      requireNonNull(speaker);
      listeners = Trees.set(listeners, 0, "listeners");
      Limits.checkChildren(List.of(body));
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** All of two or more terms. An {@code And} among them is merged into this one. */
  record And(Set<Term> terms) implements Term {
    public And {
      terms = Trees.set(Trees.flatten(terms, And.class), 2, "different terms to join");
      Limits.checkChildren(terms);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** At least one of two or more terms. An {@code Or} among them is merged into this one. */
  record Or(Set<Term> terms) implements Term {
    public Or {
      terms = Trees.set(Trees.flatten(terms, Or.class), 2, "different terms to join");
      Limits.checkChildren(terms);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** The opposite of a term. Of something to be done: it is done in no phase of its time. */
  record Not(Term term) implements Term {
    public Not {
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** One term if a condition is met, and perhaps another if it is not. */
  record If(Term condition, Term then, Optional<Term> otherwise) implements Term {
    public If {
      Limits.checkChildren(Trees.branches(condition, then, otherwise));
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** Free text, such as another program's press. It is carried unchanged and never interpreted. */
  record Text(String text) implements Term {
    public Text {
      requireNonNull(text);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }

  /** DAIDE press that has no meaning in these trees, kept so that it prints back unchanged. */
  record Opaque(String daide) implements Term {
    public Opaque {
      requireNonNull(daide);
    }

    @Override
    public String toString() {
      return EnglishWriter.term(this);
    }
  }
}

package dev.diplomat.agent.internal.terms;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Constraints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What deals ask of one power in one phase, in the form that a search takes. Deals are added
 * strongest first, and a term that clashes with an earlier one gives way.
 */
public final class Duties {
  private final List<Order> orders = new ArrayList<>();
  private final NavigableSet<Province> keepOut = new TreeSet<>();
  private final NavigableSet<Power> spared = new TreeSet<>();
  private final NavigableSet<Power> enemies = new TreeSet<>();

  private final Position position;
  private final Power power;
  private final List<Order> preferred;

  /** Moves that a deal's help is meant for. Nobody promised them, so they give way to its terms. */
  private final List<Order> implied = new ArrayList<>();

  /** Deeds of the next season, for which a unit must be in place. */
  private final List<Term> coming = new ArrayList<>();

  /** Units that would take a centre that is another's share, if they stayed. */
  private final List<Unit> trespassers = new ArrayList<>();

  /** The deals, less the terms that gave way. */
  private final List<Term> honored = new ArrayList<>();

  /** Where a term can be met in several ways, one among the preferred orders is taken. */
  public Duties(Position position, Power power, List<Order> preferred) {
    this.position = position;
    this.power = power;
    this.preferred = preferred;
  }

  /** The orders that must be given: the promised ones, and then those that promises lead to. */
  public List<Order> orders() {
    List<Order> all = new ArrayList<>(orders);
    for (Unit unit : trespassers) {
      firstFree(PromiseOrders.exits(unit, position, preferred), all).ifPresent(all::add);
    }
    for (Term deed : coming) {
      Readiness readiness = new Readiness(deed, position);
      if (all.stream().noneMatch(readiness::isServedBy)) {
        firstFree(readiness.preparations(preferred), all).ifPresent(all::add);
      }
    }
    return List.copyOf(all);
  }

  private Optional<Order> firstFree(List<Order> ways, List<Order> given) {
    return ways.stream()
        .filter(way -> given.stream().noneMatch(order -> PromiseOrders.shareUnit(order, way)))
        .filter(this::allows)
        .findFirst();
  }

  /** The provinces to keep out of. */
  public Set<Province> keepOut() {
    return Collections.unmodifiableSet(keepOut);
  }

  /** The powers not to attack. */
  public Set<Power> spared() {
    return Collections.unmodifiableSet(spared);
  }

  /** The powers that the deals are directed against. */
  public Set<Power> enemies() {
    return Collections.unmodifiableSet(enemies);
  }

  /** As much of the duties as a search can be told. */
  public Constraints constraints() {
    Constraints constraints = Constraints.none().ordering(orders());
    for (Province province : keepOut) {
      constraints = constraints.keepingOutOf(province);
    }
    for (Power other : spared) {
      constraints = constraints.sparing(other);
    }
    return constraints;
  }

  /** Takes on what a host demands. Added first, it stands before any deal. */
  public void impose(Constraints demands) {
    demands.orders().stream()
        .filter(order -> order.power().equals(power) && position.isLegal(order))
        .forEach(order -> add(Terms.perform(order)));
    demands.keptOut().forEach(province -> add(Terms.keepOut(power, province)));
    demands.spared().stream()
        .filter(this::isRival)
        .forEach(other -> add(Terms.not(Terms.moveAgainst(power, other))));
  }

  /** Takes on as much of a deal as fits, and says whether that was all of it. */
  public boolean add(Term deal) {
    List<Term> taken = new ArrayList<>();
    // A unit that must leave picks its way last, when it knows where it may not go.
    for (Term part :
        deal.parts().stream().sorted(Comparator.comparing(Term.Not.class::isInstance)).toList()) {
      if (take(part)) {
        taken.add(part);
      }
    }
    // A pact clashes with an attack promised to somebody else, but not with one of its own deal.
    boolean whole = taken.size() == deal.parts().size() && !isBroken(deal, orders);
    Clauses.joined(taken).filter(term -> !isBroken(term, orders)).ifPresent(honored::add);
    unjudged(taken).filter(term -> !isBroken(term, orders)).ifPresent(honored::add);
    implied.forEach(move -> undertake(Terms.perform(move)));
    implied.clear();
    enemies.removeAll(spared);
    return whole;
  }

  /** "Sweden is yours" binds us, though the language judges only those that get a share. */
  private Optional<Term> unjudged(List<Term> parts) {
    return Clauses.joined(
        parts.stream()
            .filter(it -> it instanceof Term.Share share && !share.centers().containsKey(power))
            .flatMap(
                share ->
                    Parts.barred(share, power).stream()
                        .map(it -> Terms.not(Terms.attack(power, it)).during(Parts.time(share))))
            .toList());
  }

  private boolean take(Term part) {
    Phase now = position.phase();
    if (Parts.isDeedOf(part, power) && now.isMovement() && isAwaited(part)) {
      coming.add(part);
    }
    if (!Parts.isDue(part, now)) {
      return true;
    } else if (PromiseOrders.doer(part).isPresent()) {
      return Parts.isDeedOf(part, power) ? undertake(part) : takeUp(part);
    } else if (part instanceof Term.And) {
      return part.parts().stream().allMatch(this::take);
    } else if (part instanceof Term.Or or) {
      return or.terms().stream().anyMatch(this::take);
    } else if (part instanceof Term.If rule) {
      return (!isOursToMeet(rule) || take(rule.condition())) && take(rule.then());
    }
    forbid(part);
    return !(part instanceof Term.Not not
            && not.term() instanceof Term.Defend stay
            && stay.power().equals(power))
        || leave(stay.province());
  }

  private boolean isAwaited(Term deed) {
    return !Parts.isForWinter(deed)
        && Parts.laterSeasons(deed, position.phase()).contains(1)
        && (!Parts.isDue(deed, position.phase())
            || (Parts.time(deed).equals(Time.ANY_TIME)
                && PromiseOrders.of(deed, position, preferred).isEmpty()));
  }

  /** We meet a condition that earns us something, but not one that brings on a threat. */
  private boolean isOursToMeet(Term.If rule) {
    List<Term> then = rule.then().parts();
    return then.stream().noneMatch(it -> Harm.isIn(it, then, power, position));
  }

  private Optional<Unit> ownUnitIn(Province province) {
    return position.units(power).stream().filter(it -> it.province().equals(province)).findFirst();
  }

  private boolean leave(Province province) {
    Optional<Unit> unit = ownUnitIn(province).filter(unused -> position.phase().isMovement());
    if (unit.isEmpty()) {
      return true;
    }
    List<Order> exits =
        PromiseOrders.exits(unit.get(), position, preferred).stream()
            .filter(it -> !keepOut.contains(((Order.Move) it).to().province()))
            .toList();
    return exits.stream().anyMatch(orders::contains)
        || firstFree(exits, orders).map(orders::add).orElse(false);
  }

  private boolean undertake(Term deed) {
    boolean idleKeepsIt = !isBroken(deed, List.of());
    List<Order> ways = PromiseOrders.of(deed, position, preferred);
    if (ways.stream().anyMatch(orders::contains)) {
      return true;
    }
    return firstFree(ways, orders).map(orders::add).orElse(ways.isEmpty() && idleKeepsIt);
  }

  /** Help that can be for only one move of ours is given for that move, so we make it. */
  private boolean takeUp(Term othersDeed) {
    if ((othersDeed instanceof Term.Help || othersDeed instanceof Term.Perform)
        && Parts.served(othersDeed).equals(power)
        && !Parts.time(othersDeed).equals(Time.ANY_TIME)) {
      List<Optional<Order>> moves =
          PromiseOrders.of(othersDeed, position, List.of()).stream()
              .map(PromiseOrders::helpedMove)
              .distinct()
              .toList();
      if (moves.size() == 1) {
        moves.get(0).ifPresent(implied::add);
      }
    }
    return true;
  }

  private void forbid(Term part) {
    if (Clauses.isPeace(part) && ((Term.Agreement) part).parties().contains(power)) {
      ((Term.Agreement) part).parties().forEach(this::spare);
      if (part instanceof Term.Cooperation cooperation) {
        cooperation.enemies().stream().filter(this::isRival).forEach(enemies::add);
      }
    } else if (part instanceof Term.Not not
        && not.term() instanceof Term.MoveAgainst move
        && move.power().equals(power)) {
      spare(move.enemy());
    }
    List<Province> barred = Parts.barred(part, power);
    barred.forEach(this::avoid);
    if (part instanceof Term.Share
        && position.phase().equals(Phase.fall(position.phase().year()))) {
      barred.forEach(center -> ownUnitIn(center).ifPresent(trespassers::add));
    }
  }

  private boolean isRival(Power other) {
    return !other.equals(power) && position.survivors().contains(other);
  }

  private void spare(Power other) {
    if (isRival(other)) {
      spared.add(other);
    }
  }

  private void avoid(Province province) {
    if (position.board().provinces().contains(province)) {
      keepOut.add(province);
    }
  }

  private boolean isBroken(Term term, List<Order> given) {
    return term.judge(position, given).brokenBy().contains(power);
  }

  /** Whether an order can be given beside the promised ones without breaking a deal. */
  private boolean allows(Order order) {
    List<Order> given = new ArrayList<>(orders);
    given.add(order);
    return honored.stream().noneMatch(term -> isBroken(term, given));
  }

  /** Some orders, with any that breaks a term which a search cannot be told made harmless. */
  public List<Order> mended(List<Order> found) {
    if (honored.stream().noneMatch(term -> isBroken(term, found))) {
      return found;
    }
    List<Order> safe = new ArrayList<>(orders);
    for (Order order : found) {
      if (!orders.contains(order)
          && orders.stream().noneMatch(due -> PromiseOrders.shareUnit(due, order))) {
        safe.add(allows(order) ? order : otherBuild(order, found, safe).orElse(harmless(order)));
      }
    }
    return safe;
  }

  private Optional<Order> otherBuild(Order barred, List<Order> found, List<Order> safe) {
    List<Order> given =
        Stream.concat(safe.stream(), found.stream().filter(it -> !it.equals(barred))).toList();
    return barred instanceof Order.Build
        ? firstFree(
            position.legalOrders(power).stream().filter(Order.Build.class::isInstance).toList(),
            given)
        : Optional.empty();
  }

  private Order harmless(Order order) {
    if (order instanceof Order.ForUnit given && !(order instanceof Order.Build)) {
      return position.phase().kind() == Phase.Kind.MOVEMENT
          ? Order.hold(given.unit())
          : Order.disband(given.unit());
    }
    return Order.waive(power);
  }

  /** Whether any term has been taken on, even one that a search cannot be told. */
  public boolean isBound() {
    return !honored.isEmpty();
  }

  public boolean isEmpty() {
    return orders.isEmpty() && keepOut.isEmpty() && spared.isEmpty();
  }
}

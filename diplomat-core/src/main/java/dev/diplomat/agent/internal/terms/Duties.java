package dev.diplomat.agent.internal.terms;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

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

  /** The deals, less the terms that gave way. */
  private final List<Term> honored = new ArrayList<>();

  /** Where a term can be met in several ways, one among the preferred orders is taken. */
  public Duties(Position position, Power power, List<Order> preferred) {
    this.position = position;
    this.power = power;
    this.preferred = preferred;
  }

  /** The orders that must be given. */
  public List<Order> orders() {
    return List.copyOf(orders);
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
    Constraints constraints = Constraints.none().ordering(orders);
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
    for (Term part : deal.parts()) {
      if (take(part)) {
        taken.add(part);
      }
    }
    // A pact clashes with an attack promised to somebody else, but not with one of its own deal.
    boolean whole = taken.size() == deal.parts().size() && !isBroken(deal, orders);
    Clauses.joined(taken).filter(term -> !isBroken(term, orders)).ifPresent(honored::add);
    implied.forEach(move -> undertake(Terms.perform(move)));
    implied.clear();
    enemies.removeAll(spared);
    return whole;
  }

  private boolean take(Term part) {
    if (part instanceof Term.Timed timed
        && !PromiseOrders.includes(timed.time(), position.phase())) {
      return true;
    } else if (PromiseOrders.doer(part).isPresent()) {
      return PromiseOrders.doer(part).equals(Optional.of(power)) ? undertake(part) : takeUp(part);
    } else if (part instanceof Term.And) {
      return part.parts().stream().allMatch(this::take);
    } else if (part instanceof Term.Or or) {
      return or.terms().stream().anyMatch(this::take);
    } else if (part instanceof Term.If conditional) {
      return take(conditional.then());
    }
    forbid(part);
    return true;
  }

  private boolean undertake(Term deed) {
    boolean idleKeepsIt = !isBroken(deed, List.of());
    List<Order> ways = PromiseOrders.of(deed, position, preferred);
    if (ways.stream().anyMatch(orders::contains)) {
      return true;
    }
    for (Order way : ways) {
      if (orders.stream().noneMatch(order -> PromiseOrders.shareUnit(order, way)) && allows(way)) {
        return orders.add(way);
      }
    }
    return ways.isEmpty() && idleKeepsIt;
  }

  /** Help that can be given in only one way is given for a move of ours, so we make that move. */
  private boolean takeUp(Term othersDeed) {
    if (othersDeed instanceof Term.Help || othersDeed instanceof Term.Perform) {
      List<Order> ways = PromiseOrders.of(othersDeed, position, List.of());
      Optional<Order> move =
          ways.size() == 1 ? PromiseOrders.helpedMove(ways.get(0)) : Optional.empty();
      move.filter(it -> it.power().equals(power)).ifPresent(implied::add);
    }
    return true;
  }

  private void forbid(Term part) {
    if (Clauses.isPeace(part) && ((Term.Agreement) part).parties().contains(power)) {
      ((Term.Agreement) part).parties().forEach(this::spare);
      if (part instanceof Term.Cooperation cooperation) {
        cooperation.enemies().stream().filter(this::isRival).forEach(enemies::add);
      }
    } else if (part instanceof Term.KeepOut zone && zone.powers().contains(power)) {
      zone.provinces().forEach(this::avoid);
    } else if (part instanceof Term.Share share && share.centers().containsKey(power)) {
      share.centers().entrySet().stream()
          .filter(allotted -> !allotted.getKey().equals(power))
          .forEach(allotted -> allotted.getValue().forEach(this::avoid));
    } else if (part instanceof Term.Not not
        && PromiseOrders.doer(not.term()).equals(Optional.of(power))
        && PromiseOrders.includes(((Term.Timed) not.term()).time(), position.phase())) {
      if (not.term() instanceof Term.Attack attack) {
        avoid(attack.target());
      } else if (not.term() instanceof Term.MoveAgainst move) {
        spare(move.enemy());
      } else if (not.term() instanceof Term.Perform deed && deed.order() instanceof Order.Move to) {
        avoid(to.to().province());
      }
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
        safe.add(allows(order) ? order : harmless(order));
      }
    }
    return safe;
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

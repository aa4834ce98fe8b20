package dev.diplomat.agent;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/**
 * What deals ask of one power in one phase, in the form that a search takes. Deals are added
 * strongest first, and a term that clashes with an earlier one gives way.
 */
final class Duties {
  final List<Order> orders = new ArrayList<>();
  final NavigableSet<Province> keepOut = new TreeSet<>();
  final NavigableSet<Power> spared = new TreeSet<>();
  final NavigableSet<Power> enemies = new TreeSet<>();

  private final Position position;
  private final Power power;
  private final List<Order> preferred;

  /** Moves that a deal's help is meant for. Nobody promised them, so they give way to its terms. */
  private final List<Order> implied = new ArrayList<>();

  /** The deals, less the terms that gave way. */
  private final List<Term> honored = new ArrayList<>();

  /** Where a term can be met in several ways, one among the preferred orders is taken. */
  Duties(Position position, Power power, List<Order> preferred) {
    this.position = position;
    this.power = power;
    this.preferred = preferred;
  }

  Board board() {
    return position.board();
  }

  /** Takes on as much of a deal as fits, and says whether that was all of it. */
  boolean add(Term deal) {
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
    if (part instanceof Term.Timed timed && !Ways.includes(timed.time(), position.phase())) {
      return true;
    } else if (Ways.doer(part).isPresent()) {
      return Ways.doer(part).equals(Optional.of(power)) ? undertake(part) : takeUp(part);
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
    List<Order> ways = Ways.of(deed, position, preferred);
    if (ways.stream().anyMatch(orders::contains)) {
      return true;
    }
    for (Order way : ways) {
      if (orders.stream().noneMatch(order -> Ways.shareUnit(order, way)) && allows(way)) {
        return orders.add(way);
      }
    }
    return ways.isEmpty() && idleKeepsIt;
  }

  /** Help that can be given in only one way is given for a move of ours, so we make that move. */
  private boolean takeUp(Term othersDeed) {
    if (othersDeed instanceof Term.Help || othersDeed instanceof Term.Perform) {
      List<Order> ways = Ways.of(othersDeed, position, List.of());
      Optional<Order> move = ways.size() == 1 ? Ways.helpedMove(ways.get(0)) : Optional.empty();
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
        && Ways.doer(not.term()).equals(Optional.of(power))
        && Ways.includes(((Term.Timed) not.term()).time(), position.phase())) {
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
  boolean allows(Order order) {
    List<Order> given = new ArrayList<>(orders);
    given.add(order);
    return honored.stream().noneMatch(term -> isBroken(term, given));
  }

  /**
   * A search's orders, with any that breaks a term which the search cannot express made harmless.
   */
  List<Order> enforce(List<Order> found) {
    if (honored.stream().noneMatch(term -> isBroken(term, found))) {
      return found;
    }
    List<Order> safe = new ArrayList<>(orders);
    for (Order order : found) {
      if (!orders.contains(order) && orders.stream().noneMatch(due -> Ways.shareUnit(due, order))) {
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

  boolean isEmpty() {
    return orders.isEmpty() && keepOut.isEmpty() && spared.isEmpty();
  }
}

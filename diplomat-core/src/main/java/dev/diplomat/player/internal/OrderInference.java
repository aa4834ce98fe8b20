package dev.diplomat.player.internal;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Completes the known orders of a phase with the fewest others that explain the next position.
 *
 * @param adjudication the known and the inferred orders, played by our rules
 * @param guessed the powers that had something to order, and whose orders are not all known
 */
public record OrderInference(Adjudication adjudication, Set<Power> guessed) {
  /** Infers nothing if a whole movement phase lies between the two positions. */
  public static OrderInference of(
      Position before, Collection<? extends Order> known, Position next) {
    List<Order> orders = new ArrayList<>(known);
    Set<Power> guessed = new TreeSet<>();
    before.survivors().stream().filter(before::awaitsOrders).forEach(guessed::add);
    known.forEach(order -> guessed.remove(order.power()));
    if (!skipsMovement(before.phase(), next.phase())) {
      List<Order> inferred =
          switch (before.phase().kind()) {
            case MOVEMENT -> new MoveInference(before, orders, next).orders();
            case RETREAT -> retreats(before, orders, next);
            case ADJUSTMENT -> adjustments(before, guessed, next);
          };
      inferred.forEach(order -> guessed.add(order.power()));
      orders.addAll(inferred);
    }
    return new OrderInference(
        Adjudicator.adjudicate(before, orders), Collections.unmodifiableSet(guessed));
  }

  /** Whether a movement phase lies strictly between two phases. */
  public static boolean skipsMovement(Phase from, Phase to) {
    boolean spring = from.season() == Season.SPRING;
    return to.year() > from.year() + (spring ? 0 : 1)
        || (spring
            ? to.compareTo(Phase.fall(from.year())) > 0
            : to.year() > from.year() && to.compareTo(Phase.spring(to.year())) > 0);
  }

  private static List<Order> retreats(Position before, List<Order> known, Position next) {
    Set<Unit> arrived = new HashSet<>(next.units());
    List<Unit> open = new ArrayList<>(before.dislodged());
    for (Order order : known) {
      if (order instanceof Order.ForUnit given) {
        open.removeIf(unit -> unit.province().equals(given.unit().province()));
      }
      if (order instanceof Order.Retreat retreat) {
        arrived.removeIf(unit -> unit.province().equals(retreat.to().province()));
      }
    }
    List<Order> orders = new ArrayList<>();
    for (Unit unit : open) {
      before.retreats(unit).stream()
          .filter(to -> arrived.remove(new Unit(unit.power(), unit.type(), to)))
          .findFirst()
          .ifPresent(to -> orders.add(Order.retreat(unit, to)));
    }
    return orders;
  }

  private static List<Order> adjustments(Position before, Set<Power> unknown, Position next) {
    Set<Unit> after = Set.copyOf(next.units());
    return before.legalOrders().stream()
        .filter(order -> unknown.contains(order.power()))
        .filter(
            order ->
                order instanceof Order.Build build
                    ? after.contains(build.unit())
                    : order instanceof Order.Disband disband && !after.contains(disband.unit()))
        .toList();
  }
}

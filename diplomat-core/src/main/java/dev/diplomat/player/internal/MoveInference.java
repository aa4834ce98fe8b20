package dev.diplomat.player.internal;

import com.google.common.collect.Sets;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Infers the unknown orders of a movement phase. It matches each unit with a unit of the next
 * position, and then adds the convoys, supports and bounces that bring the result nearer to that.
 */
final class MoveInference {
  private static final int MOST_TRIALS = 1000;

  private final Position before;
  private final List<Order> known;
  private final Set<Unit> target;

  /** The units without a known order. */
  private final List<Unit> open = new ArrayList<>();

  /** For each unit of the next position, the one that it was. */
  private final Map<Unit, Unit> origins = new HashMap<>();

  private final Map<Unit, Order> inferred = new LinkedHashMap<>();
  private int trials;

  MoveInference(Position before, List<Order> known, Position next) {
    this.before = before;
    this.known = known;
    this.target = new HashSet<>(next.units());
    List<Unit> stayed = new ArrayList<>();
    for (Unit unit : before.units()) {
      List<Order> given = known.stream().filter(order -> isFor(order, unit)).toList();
      if (given.isEmpty()) {
        open.add(unit);
      } else if (!(given.get(0) instanceof Order.Move move && takeArrival(unit, move.to()))) {
        stayed.add(unit);
      }
    }
    // A unit that is missing from its power's known orders most likely held, so it is tried last.
    Set<Power> heard = known.stream().map(Order::power).collect(Collectors.toSet());
    open.sort(Comparator.comparing(unit -> heard.contains(unit.power())));
    stayed.stream().filter(target::contains).forEach(unit -> origins.putIfAbsent(unit, unit));
    open.stream().filter(target::contains).forEach(unit -> origins.putIfAbsent(unit, unit));
    for (Unit unit : open) {
      if (!origins.containsValue(unit) && !next.dislodged().contains(unit)) {
        place(unit, new HashSet<>());
      }
    }
  }

  List<Order> orders() {
    for (Unit unit : open) {
      moves(unit)
          .filter(move -> unit.equals(origins.get(arrival(move))))
          .findFirst()
          .ifPresent(move -> inferred.put(unit, move));
    }
    List.copyOf(inferred.values()).forEach(this::addOwnConvoys);
    Set<Province> wrong = wrongProvinces();
    int wrongBefore = Integer.MAX_VALUE;
    while (!wrong.isEmpty() && wrong.size() < wrongBefore) {
      wrongBefore = wrong.size();
      for (Unit unit : open) {
        wrong = inferred.containsKey(unit) ? wrong : tryOrders(unit, wrong);
      }
    }
    return List.copyOf(inferred.values());
  }

  private static boolean isFor(Order order, Unit unit) {
    return order instanceof Order.ForUnit given
        && given.power().equals(unit.power())
        && given.unit().province().equals(unit.province());
  }

  /** A known move may leave out its coast, and succeeded if its like is now where it went. */
  private boolean takeArrival(Unit unit, Location to) {
    return target.stream()
        .filter(it -> it.province().equals(to.province()))
        .filter(it -> it.power().equals(unit.power()) && it.type() == unit.type())
        .anyMatch(it -> origins.putIfAbsent(it, unit) == null);
  }

  /** Finds a place for a unit that has left its own, moving others on if it must. */
  private boolean place(Unit unit, Set<Unit> visited) {
    List<Unit> places =
        moves(unit)
            .map(MoveInference::arrival)
            .filter(target::contains)
            .sorted(Comparator.comparing(origins::containsKey))
            .toList();
    for (Unit place : places) {
      Unit holder = origins.get(place);
      if (visited.add(place)
          && (holder == null || (open.contains(holder) && place(holder, visited)))) {
        origins.put(place, unit);
        return true;
      }
    }
    return false;
  }

  /** Moves over land come before those by convoy. */
  private Stream<Order.Move> moves(Unit unit) {
    return before.legalOrders(unit).stream()
        .filter(Order.Move.class::isInstance)
        .map(Order.Move.class::cast)
        .sorted(Comparator.comparing(Order.Move::viaConvoy));
  }

  private static Unit arrival(Order.Move move) {
    return new Unit(move.power(), move.unit().type(), move.to());
  }

  private void addOwnConvoys(Order order) {
    if (order instanceof Order.Move move && move.viaConvoy()) {
      for (Unit fleet : open) {
        Order convoy = Order.convoy(fleet, move.unit(), move.to().province());
        if (fleet.power().equals(move.power()) && before.isLegal(convoy)) {
          inferred.putIfAbsent(fleet, convoy);
        }
      }
    }
  }

  /** Gives a unit the first order that mends something, and returns what is then still wrong. */
  private Set<Province> tryOrders(Unit unit, Set<Province> wrong) {
    for (Order order : before.legalOrders(unit)) {
      if (bearsOn(order, wrong) && trials++ < MOST_TRIALS) {
        inferred.put(unit, order);
        Set<Province> left = wrongProvinces();
        if (left.size() < wrong.size()) {
          return left;
        }
        inferred.remove(unit);
      }
    }
    return wrong;
  }

  private static boolean bearsOn(Order order, Set<Province> wrong) {
    return (order instanceof Order.Move move && wrong.contains(move.to().province()))
        || (order instanceof Order.SupportMove help && wrong.contains(help.to().province()))
        || (order instanceof Order.SupportHold hold && wrong.contains(hold.supported().province()))
        || (order instanceof Order.Convoy convoy && wrong.contains(convoy.to()));
  }

  private Set<Province> wrongProvinces() {
    List<Order> all = new ArrayList<>(known);
    all.addAll(inferred.values());
    Set<Unit> ruled = new HashSet<>(Adjudicator.adjudicate(before, all).after().units());
    return Sets.symmetricDifference(ruled, target).stream()
        .map(Unit::province)
        .collect(Collectors.toSet());
  }
}

package dev.diplomat.benchmarks.tricks;

import dev.diplomat.player.Turn;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;

/** What a trick needs to know of the board. */
final class Surroundings {
  private Surroundings() {}

  /** The other powers that have units. */
  static List<Power> others(Turn turn) {
    return turn.position().survivors().stream()
        .filter(it -> !it.equals(turn.power()) && !turn.position().units(it).isEmpty())
        .toList();
  }

  /** The provinces to which a power's units can move in one step. */
  static List<Province> reach(Position position, Power power) {
    return position.units(power).stream()
        .flatMap(unit -> position.board().neighbors(unit.type(), unit.location()).stream())
        .map(Location::province)
        .distinct()
        .toList();
  }

  /** The provinces that another power can reach, and that we hold or can reach too. */
  static List<Province> contested(Turn turn, Power other) {
    Position position = turn.position();
    List<Province> ours = reach(position, turn.power());
    return reach(position, other).stream()
        .filter(it -> ours.contains(it) || position.owner(it).equals(Optional.of(turn.power())))
        .toList();
  }

  static List<Power> neighbors(Turn turn) {
    return others(turn).stream().filter(it -> !contested(turn, it).isEmpty()).toList();
  }

  /** Another power's moves into the provinces that it contests with us. */
  static List<Order> threats(Turn turn, Power other) {
    List<Province> contested = contested(turn, other);
    return turn.position().legalOrders(other).stream()
        .filter(it -> it instanceof Order.Move move && contested.contains(move.to().province()))
        .toList();
  }
}

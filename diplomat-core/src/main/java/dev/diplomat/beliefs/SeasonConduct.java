package dev.diplomat.beliefs;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.language.internal.judge.Conduct;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What the orders of a movement phase show: who attacked or helped whom, and who could have. */
final class SeasonConduct {
  private record Act(Power by, Power towards) {}

  private final Position position;
  private final KnownOrders known;
  private final Conduct conduct;
  private final Set<Act> attacks = new HashSet<>();
  private final Set<Act> help = new HashSet<>();
  private final Set<Act> chances = new HashSet<>();
  private final Set<Unit> attackers = new HashSet<>();
  private final Set<Unit> tempted = new HashSet<>();
  private final Set<Province> threatened = new HashSet<>();
  private final SetMultimap<Province, Power> covered = HashMultimap.create();

  SeasonConduct(KnownOrders known) {
    this.known = known;
    position = known.phase().before();
    List<Order> facts = known.facts();
    conduct = new Conduct(position, facts);
    for (Order order : facts) {
      if (order instanceof Order.ForUnit stays && !(order instanceof Order.Move)) {
        covered.put(stays.unit().province(), stays.power());
      }
      if (order instanceof Order.SupportHold support) {
        help.add(new Act(support.power(), support.supported().power()));
      }
    }
    position.survivors().forEach(power -> conduct.pushes(power).forEach(this::read));
    position.units().forEach(this::lookAround);
    // What a power left undone is known only if all its orders are.
    chances.removeIf(act -> !known.areAllKnown(act.by()));
  }

  private void read(Conduct.Push push) {
    Power by = push.order().power();
    covered.put(push.into(), by);
    if (!by.equals(push.mover())) {
      help.add(new Act(by, push.mover()));
    }
    for (Power victim : conduct.victims(push)) {
      attacks.add(new Act(by, victim));
      attackers.add(((Order.ForUnit) push.order()).unit());
    }
  }

  private void lookAround(Unit unit) {
    for (var place : position.board().neighbors(unit.type(), unit.location())) {
      for (Power holder : conduct.holders(place.province())) {
        if (!holder.equals(unit.power())) {
          chances.add(new Act(unit.power(), holder));
          tempted.add(unit);
          if (position.owner(place.province()).equals(Optional.of(holder))) {
            threatened.add(place.province());
          }
        }
      }
    }
  }

  /** The powers that had units. */
  List<Power> powers() {
    return position.survivors().stream().filter(power -> !position.units(power).isEmpty()).toList();
  }

  boolean attacked(Power by, Power victim) {
    return attacks.contains(new Act(by, victim));
  }

  boolean helped(Power by, Power helped) {
    return help.contains(new Act(by, helped));
  }

  /** Whether a power had a unit next to a unit or centre of another. */
  boolean couldAttack(Power by, Power victim) {
    return chances.contains(new Act(by, victim));
  }

  /** Of a power's units that could attack somebody, the share that did. */
  OptionalDouble aggression(Power power) {
    return position.units(power).stream()
        .filter(unit -> tempted.contains(unit) && known.areAllKnown(power))
        .mapToInt(unit -> attackers.contains(unit) ? 1 : 0)
        .average();
  }

  /** Of a power's centres that a foreign unit could enter, the share that it left open. */
  OptionalDouble daring(Power power) {
    return position.centers(power).stream()
        .filter(center -> threatened.contains(center) && known.areAllKnown(power))
        .mapToInt(center -> covered.containsEntry(center, power) ? 0 : 1)
        .average();
  }
}

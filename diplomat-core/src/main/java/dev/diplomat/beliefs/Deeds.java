package dev.diplomat.beliefs;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What the orders of a movement phase show: who attacked or helped whom, and who could have. */
final class Deeds {
  private record Act(Power by, Power towards) {}

  /** A move into a province, or a support or convoy for one. */
  private record Push(Unit unit, Power mover, Province into) {}

  private final Position position;
  private final Set<Act> attacks = new HashSet<>();
  private final Set<Act> help = new HashSet<>();
  private final Set<Act> chances = new HashSet<>();
  private final Set<Unit> attackers = new HashSet<>();
  private final Set<Unit> tempted = new HashSet<>();
  private final Set<Province> threatened = new HashSet<>();
  private final Map<Province, Set<Power>> covered = new HashMap<>();

  Deeds(Adjudication phase) {
    position = phase.before();
    List<Push> pushes = new ArrayList<>();
    for (Order order : phase.effectiveOrders()) {
      read(order, pushes);
    }
    for (Push push : pushes) {
      Power by = push.unit().power();
      cover(push.into(), by);
      if (!by.equals(push.mover())) {
        help.add(new Act(by, push.mover()));
      }
      for (Power holder : holders(push.into())) {
        if (!holder.equals(by) && !holder.equals(push.mover()) && !invited(push, holder, pushes)) {
          attacks.add(new Act(by, holder));
          attackers.add(push.unit());
        }
      }
    }
    position.units().forEach(this::lookAround);
  }

  private void read(Order order, List<Push> pushes) {
    if (order instanceof Order.Move move) {
      pushes.add(new Push(move.unit(), move.power(), move.to().province()));
    } else if (order instanceof Order.ForUnit stays) {
      cover(stays.unit().province(), stays.power());
      if (order instanceof Order.SupportMove support) {
        pushes.add(new Push(stays.unit(), support.supported().power(), support.to().province()));
      } else if (order instanceof Order.Convoy convoy) {
        pushes.add(new Push(stays.unit(), convoy.army().power(), convoy.to()));
      } else if (order instanceof Order.SupportHold support) {
        help.add(new Act(stays.power(), support.supported().power()));
      }
    }
  }

  private static boolean invited(Push push, Power holder, List<Push> pushes) {
    return pushes.stream()
        .anyMatch(
            other ->
                other.unit().power().equals(holder)
                    && other.mover().equals(push.mover())
                    && other.into().equals(push.into()));
  }

  private void cover(Province province, Power power) {
    covered.computeIfAbsent(province, key -> new HashSet<>()).add(power);
  }

  private void lookAround(Unit unit) {
    for (var place : position.board().neighbors(unit.type(), unit.location())) {
      for (Power holder : holders(place.province())) {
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

  private List<Power> holders(Province province) {
    List<Power> holders = new ArrayList<>(2);
    position.unitAt(province).map(Unit::power).ifPresent(holders::add);
    position.owner(province).ifPresent(holders::add);
    return holders;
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
        .filter(tempted::contains)
        .mapToInt(unit -> attackers.contains(unit) ? 1 : 0)
        .average();
  }

  /** Of a power's centres that a foreign unit could enter, the share that it left open. */
  OptionalDouble daring(Power power) {
    return position.centers(power).stream()
        .filter(threatened::contains)
        .mapToInt(center -> covered.getOrDefault(center, Set.of()).contains(power) ? 0 : 1)
        .average();
  }
}

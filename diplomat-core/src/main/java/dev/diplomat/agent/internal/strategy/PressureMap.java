package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.settings.MenaceParameters;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Who stands near whom: how many of each power's units bear on each other power's centres. */
public final class PressureMap {
  private final double leastContact;

  private final Position position;
  private final BoardIndex index;

  /** By attacker and holder; the last holder stands for the centres that nobody holds. */
  private final double[][] pressure;

  public PressureMap(Position position, MenaceParameters parameters) {
    double[] bearing = {
      1, 1, parameters.bearingAtTwo(), parameters.bearingAtThree(), parameters.bearingAtFour()
    };
    this.leastContact = parameters.leastContact();
    this.position = position;
    this.index = position.board().index();
    int powers = index.powerCount();
    pressure = new double[powers][powers + 1];
    for (int holder = 0; holder <= powers; holder++) {
      int[] distance =
          distances(holder == powers ? Optional.empty() : Optional.of(index.power(holder)));
      for (Unit unit : position.units()) {
        int moves = distance[index.node(unit.type(), unit.location())];
        if (moves < bearing.length) {
          pressure[index.number(unit.power())][holder] += bearing[moves];
        }
      }
    }
  }

  /** A neutral centre is as good as held by the power that stands in it. */
  private Optional<Power> holder(Province center) {
    return position.owner(center).or(() -> position.unitAt(center).map(Unit::power));
  }

  private int[] distances(Optional<Power> holder) {
    int[] distance = new int[index.nodeLimit()];
    Arrays.fill(distance, Integer.MAX_VALUE);
    Deque<Integer> queue = new ArrayDeque<>();
    for (Province center : position.board().centers()) {
      if (holder(center).equals(holder)) {
        for (int node : index.nodes(index.number(center))) {
          distance[node] = 0;
          queue.add(node);
        }
      }
    }
    while (!queue.isEmpty()) {
      int node = queue.remove();
      for (int next : index.neighbors(node)) {
        if (distance[next] == Integer.MAX_VALUE) {
          distance[next] = distance[node] + 1;
          queue.add(next);
        }
      }
    }
    return distance;
  }

  /** The units of one power that bear on another's centres, the distant ones counting less. */
  public double pressure(Power by, Power on) {
    return pressure[index.number(by)][index.number(on)];
  }

  public double pressureOnNeutrals(Power by) {
    return pressure[index.number(by)][index.powerCount()];
  }

  /** The size of the front between two powers, in units. */
  public double contact(Power one, Power other) {
    return pressure(one, other) + pressure(other, one);
  }

  public boolean areNeighbors(Power one, Power other) {
    return !one.equals(other) && contact(one, other) >= leastContact;
  }

  public List<Power> neighbors(Power power) {
    return position.survivors().stream().filter(other -> areNeighbors(power, other)).toList();
  }

  /** How many centres of the owner the intruder stands in. */
  public int occupied(Power intruder, Power owner) {
    return (int)
        position.units(intruder).stream()
            .filter(unit -> position.owner(unit.province()).equals(Optional.of(owner)))
            .count();
  }

  /** Whether a unit of one power could attack a unit or a centre of another right now. */
  public boolean canStrike(Power by, Power victim) {
    return position.units(by).stream()
        .flatMap(unit -> position.board().neighbors(unit.type(), unit.location()).stream())
        .anyMatch(place -> holds(victim, place.province()));
  }

  /** Whether a power owns a province or stands in it. */
  public boolean holds(Power power, Province province) {
    return position.owner(province).equals(Optional.of(power))
        || position.unitAt(province).map(Unit::power).equals(Optional.of(power));
  }
}

package dev.diplomat.agent.internal.terms;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How many moves units are from provinces, as far as a deal needs to look. */
public final class Reach {
  /** Stands for this many moves or more. */
  public static final int FAR = 5;

  private Reach() {}

  /** The moves that a unit needs to stand in one of some provinces, with no convoy. */
  public static int moves(Board board, Unit unit, Collection<Province> goals) {
    Set<Location> seen = new HashSet<>(Set.of(unit.location()));
    List<Location> edge = List.of(unit.location());
    int moves = 0;
    while (moves < FAR && edge.stream().noneMatch(it -> goals.contains(it.province()))) {
      List<Location> next = new ArrayList<>();
      for (Location place : edge) {
        board.neighbors(unit.type(), place).stream().filter(seen::add).forEach(next::add);
      }
      edge = next;
      moves++;
    }
    return moves;
  }

  /** The same for a power's nearest unit. */
  public static int moves(Position position, Power power, Province goal) {
    return position.units(power).stream()
        .mapToInt(unit -> moves(position.board(), unit, List.of(goal)))
        .min()
        .orElse(FAR);
  }

  /** Whether a unit could move into a province. */
  public static boolean borders(Board board, Unit unit, Province goal) {
    return board.neighbors(unit.type(), unit.location()).stream()
        .anyMatch(it -> it.province().equals(goal));
  }

  /** A power's units that could move into a province. */
  public static List<Unit> bordering(Position position, Power power, Province goal) {
    return position.units(power).stream()
        .filter(unit -> borders(position.board(), unit, goal))
        .toList();
  }
}

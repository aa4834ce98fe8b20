package dev.diplomat.benchmarks;

import dev.diplomat.benchmarks.Workload.Played;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A part of the game, from which a benchmark takes its turns. */
public enum Stage {
  /** The first two years. */
  OPENING,
  /** From the fifth year, while no power has 13 centres. */
  MIDDLE,
  /** The turns of a power with 13 centres or more. */
  END,
  /** Every phase with at least 30 orders, as for the rules. */
  ANY;

  /** How many turns a stage has, {@link #ANY} apart. */
  static final int TURNS = 7;

  private static final int LEADER_CENTERS = 13;

  /** The stage's turns in the games that come with the benchmarks. They never change. */
  public List<Turn> turns() {
    return turns(Workload.SHIPPED);
  }

  /** The stage's turns in a file of gzipped JSON Lines, with one saved game a line. */
  public List<Turn> turns(String games) {
    List<Turn> turns = new ArrayList<>();
    for (Played phase : this == ANY ? Workload.read(games) : Workload.read(games, 1)) {
      Position position = phase.before();
      if (includes(position) && (this == ANY || turns.size() < TURNS)) {
        List<Power> powers = position.survivors().stream().filter(position::awaitsOrders).toList();
        turns.add(
            Turn.of(
                position,
                this == END ? leader(position) : powers.get(turns.size() % powers.size())));
      }
    }
    Checks.that(turns.size() >= TURNS, games + " has " + TURNS + " phases of the stage " + this);
    return turns;
  }

  private boolean includes(Position position) {
    int yearsPlayed = position.phase().year() - position.board().start().phase().year();
    boolean hasLeader = position.centerCount(leader(position)) >= LEADER_CENTERS;
    return switch (this) {
      case OPENING -> yearsPlayed < 2;
      case MIDDLE -> yearsPlayed >= 4 && !hasLeader;
      case END -> hasLeader;
      case ANY -> true;
    };
  }

  private static Power leader(Position position) {
    return position.survivors().stream()
        .max(Comparator.comparingInt(position::centerCount))
        .orElseThrow();
  }
}

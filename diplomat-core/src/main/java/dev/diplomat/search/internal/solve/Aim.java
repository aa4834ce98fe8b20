package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;

/**
 * What orders are to make sure of. Powers are numbers, and sets of them are bits.
 *
 * @param power the one that is to own the centres, or that is to be kept from them
 * @param freeHomes how many of its home centres must also be its own and empty, to build in
 * @param side the powers whose orders are chosen
 * @param idle the powers that are taken to hold; all the rest may order anything, in concert
 */
public record Aim(Kind kind, int power, int centers, int freeHomes, int side, int idle) {
  /** The kinds of aim. */
  public enum Kind {
    /** The power ends the year with at least so many centres. */
    OWN,
    /** The power ends the year with fewer. */
    DENY,
    /** In this move no rival gets into the side's centres, or into a province where it stands. */
    LINE
  }

  public static Aim own(int power, int centers) {
    return new Aim(Kind.OWN, power, centers, 0, 1 << power, 0);
  }

  public static Aim deny(int side, int leader, int centers) {
    return new Aim(Kind.DENY, leader, centers, 0, side, 0);
  }

  /** That some powers together keep a leader from winning at the next count. */
  public static Aim deny(Position position, List<Power> side, Power leader) {
    BoardIndex index = position.board().index();
    int powers =
        side.stream().mapToInt(power -> 1 << index.number(power)).reduce(0, (a, b) -> a | b);
    return deny(powers, index.number(leader), position.board().victoryCenters());
  }

  public static Aim line(int side, int leader) {
    return new Aim(Kind.LINE, leader, 0, 0, side, 0);
  }

  public Aim withFreeHomes(int count) {
    return new Aim(kind, power, centers, count, side, idle);
  }

  public Aim withIdle(int powers) {
    return new Aim(kind, power, centers, freeHomes, side, powers & ~side);
  }

  /** The powers that may order anything. */
  int opponents() {
    return ~(side | idle);
  }

  /** Judges a position in which the year's centres have changed hands. */
  boolean isMetIn(KernelState state) {
    return state.centerCount(power) >= centers == (kind == Kind.OWN);
  }
}

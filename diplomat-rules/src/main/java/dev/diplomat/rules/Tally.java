package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/**
 * Validates the orders of a movement phase, and counts who contends for each province, and how
 * strongly. A unit is known by the province that it starts in.
 *
 * <p>Much of a search's time is spent here. So the loops call nothing, and set the unusual orders
 * aside. The tables have a cell for every number that an order can hold, and an index is masked by
 * its table's length, for which the compiler drops the bounds check: that alone saves about a
 * seventh.
 */
final class Tally {
  /** Sets of moves are held in a {@code long}. */
  private static final int MOST_MOVES = Long.SIZE;

  private static final int FIRST_HELP = MOST_MOVES + 1;
  private static final int PLAIN_MOVE = PackedOrder.pack(PackedOrder.MOVE, 0, 0, 0);
  private static final int COAST = PackedOrder.pack(0, 0, 0, Nodes.SLOTS - 1);
  private static final int MANY_SUPPORTS = 4;

  /** By province: {@link UnitBits}. */
  final int[] units = new int[BoardIndex.MOST_PROVINCES];

  final byte[] ladders = ContenderCounts.create();

  /** The moves, and further on the orders that help. Convoys start out among both. */
  final int[] orders = new int[2 * BoardIndex.MOST_PROVINCES];

  /** The places in {@link #orders} of those that the last loop set aside. */
  final short[] asides;

  /** The moves against a unit whose own order is directed back. */
  final int[] facing;

  int moveCount;
  int helpEnd;
  int asideCount;
  int facingCount;

  private final int size;
  private final byte[] origins;
  private final byte[] reachingSlots;

  Tally(BoardIndex index) {
    size = index.size;
    origins = index.borders.origins;
    reachingSlots = index.borders.reachingSlots;
    asides = new short[Borders.powerOfTwoFrom(size)];
    facing = new int[asides.length];
    Arrays.fill(units, size, units.length, NONE);
  }

  void clear(short[] pieces) {
    ContenderCounts.clear(ladders, size);
    for (int province = 0; province < size; province++) {
      units[province] = pieces[province];
    }
    moveCount = 0;
    helpEnd = FIRST_HELP;
    asideCount = 0;
    facingCount = 0;
  }

  /** Fails if an order has no unit, or a unit has two, or too many move or convoy. */
  boolean sort(int[] given, int count) {
    int moves = moveCount;
    int helps = helpEnd;
    for (int i = 0; i < count; i++) {
      int order = given[i];
      if (order != PackedOrder.NONE) {
        int from = order & (units.length - 1);
        if ((units[from] & UnitBits.ORDERED) != 0) {
          return false;
        }
        units[from] = UnitBits.ordered(units[from], order);
        // Written to both lists, and kept by a bit of its code.
        orders[moves] = order;
        orders[helps] = order;
        moves += PackedOrder.code(order) >> 1 & 1;
        helps += PackedOrder.code(order) >> 2 & 1;
      }
    }
    moveCount = moves;
    helpEnd = helps;
    return moves <= MOST_MOVES;
  }

  /**
   * From a place in the list on, counts the moves that are plainly one step, and sets the rest
   * aside.
   */
  void countMoves(int first) {
    for (int i = first, count = moveCount; i < count; i++) {
      int order = orders[i];
      int from = order & (units.length - 1);
      // Any other kind of order falls beyond the table.
      int step = ((order ^ PLAIN_MOVE) >>> Byte.SIZE) * size + from;
      if ((step & -origins.length) == 0
          && Nodes.slot(units[from] ^ origins[step & (origins.length - 1)]) == 0) {
        addMove(order);
      } else {
        setAside(i);
      }
    }
  }

  private void setAside(int place) {
    asides[asideCount++ & (asides.length - 1)] = (short) place;
  }

  void addMove(int move) {
    int from = move & (units.length - 1);
    int to = PackedOrder.targetAndMore(move) & (units.length - 1);
    int unit = units[from];
    int occupant = units[to];
    units[from] = UnitBits.moving(unit, from, to);
    // Such a move cuts no support, and alone it keeps out nobody that the helper would not.
    if (!UnitBits.isHelperOfSamePower(occupant, unit)) {
      ContenderCounts.enter(ladders, to);
      if (UnitBits.faces(occupant, move)) {
        noteFacing(move);
      }
    }
  }

  void noteFacing(int move) {
    facing[facingCount++ & (facing.length - 1)] = move;
  }

  /**
   * Counts the legal supports that fit, and whose units no foreigner attacks. Fails if a unit has
   * too many.
   */
  boolean countSupports() {
    asideCount = 0;
    for (int i = FIRST_HELP, end = helpEnd; i < end; i++) {
      int order = orders[i];
      int from = order & (units.length - 1);
      int subject = PackedOrder.subjectAndMore(order) & (units.length - 1);
      int attackers = ContenderCounts.contenders(ladders, from, 0);
      ContenderCounts.enter(ladders, from);
      if (((order & COAST) | (ContenderCounts.supports(ladders, subject) & MANY_SUPPORTS)) != 0) {
        setAside(i);
        continue;
      }
      int to = PackedOrder.targetAndMore(order) & (units.length - 1);
      if (UnitBits.misfit(units[subject], order) == 0 && reaches(from, to)) {
        int strangeness = UnitBits.strangeness(units[from], units[to]);
        ContenderCounts.support(ladders, subject, to, strangeness, (attackers - 1) >>> 31);
      }
    }
    return asideCount == 0 || countSupportsSetAside();
  }

  private boolean reaches(int from, int to) {
    int slots = reachingSlots[(to * size + from) & (reachingSlots.length - 1)];
    return (slots >> Nodes.slot(units[from]) & 1) != 0;
  }

  private boolean countSupportsSetAside() {
    for (int i = 0; i < asideCount; i++) {
      int order = orders[asides[i]];
      boolean isAttacked = ContenderCounts.contenders(ladders, PackedOrder.province(order), 0) > 1;
      if (!isAttacked && !addSupport(order)) {
        return false;
      }
    }
    return true;
  }

  /** Counts an order that helps, if it is a legal support that fits. Fails if there is no room. */
  boolean addSupport(int order) {
    int from = PackedOrder.province(order);
    int to = PackedOrder.target(order);
    int subject = PackedOrder.subject(order);
    if (UnitBits.misfit(units[subject], order & ~COAST) != 0
        || !reaches(from, to)
        || ((order & COAST) != 0 && namesAnotherCoast(order))) {
      return true;
    }
    if (ContenderCounts.supports(ladders, subject) == ContenderCounts.MOST_SUPPORTS) {
      return false;
    }
    ContenderCounts.support(ladders, subject, to, UnitBits.strangeness(units[from], units[to]), 1);
    return true;
  }

  private boolean namesAnotherCoast(int support) {
    int mover = PackedOrder.subject(support);
    return UnitBits.moves(units[mover])
        && PackedOrder.destination(orderOf(mover, 0)) != PackedOrder.destination(support);
  }

  /** The order of a unit that helps. */
  int helpOf(int unit) {
    return orderOf(unit, FIRST_HELP);
  }

  private int orderOf(int unit, int listStart) {
    int place = listStart;
    while (PackedOrder.province(orders[place]) != unit) {
      place++;
    }
    return orders[place];
  }

  /**
   * -1 if a move dislodges a unit that stays, against all other contenders and so many supports of
   * its own, or else 0.
   */
  int overpowers(int move, int defence) {
    int from = move & (units.length - 1);
    int to = PackedOrder.targetAndMore(move) & (units.length - 1);
    int supports = ContenderCounts.supportsAgainstOccupant(ladders, from);
    int foreign = -UnitBits.strangeness(units[from], units[to]);
    int alone = ContenderCounts.contenders(ladders, to, supports) - 2;
    return ((defence - supports) & foreign & alone) >> 31;
  }
}

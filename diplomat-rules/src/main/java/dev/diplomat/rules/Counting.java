package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import org.jspecify.annotations.Nullable;

/**
 * Decides a movement phase without the equations' recursion, as all but one in a hundred can be.
 *
 * <p>The strongest contender for each province is known from the {@link Tally}. All of these
 * leaders are moved at once, which lets circles through. One that then finds its target still
 * occupied either dislodges, or is turned back with those that follow it.
 *
 * <p>A set of moves is a {@code long}, with a bit for each place in the tally's list.
 */
final class Counting {
  private static final int DECIDED = -1;
  private static final int UNCOUNTABLE = -2;

  private final Tally tally;
  private final SeaMoves seaMoves;
  private final Borders borders;
  private final int[] units;
  private final byte[] ladders;
  private final int[] moves;
  private final int[] remaining;

  Counting(BoardIndex index, ConvoyRoutes routes, Legality legality) {
    tally = new Tally(index);
    seaMoves = new SeaMoves(index, tally, routes, legality);
    borders = index.borders;
    units = tally.units;
    ladders = tally.ladders;
    moves = tally.orders;
    remaining = new int[index.size];
  }

  /** Fails, leaving nothing of use in {@code next}, if the phase takes the {@link Equations}. */
  boolean resolve(KernelState state, int[] orders, int count, KernelState next) {
    int[] given = orders;
    for (int left = count; ; given = remaining) {
      int result = attempt(state, given, left, next);
      if (result < 0) {
        return result == DECIDED;
      }
      // Its convoy counts for nothing, and SeaMoves saw to it that its fate depends on none.
      left = dropOrderOf(result, given, left);
    }
  }

  /** Counts as much as can be before the other orders are known, if anything. */
  @Nullable TallySnapshot begin(KernelState state, int[] orders) {
    tally.clear(state.pieces);
    if (!tally.sort(orders, orders.length)) {
      return null;
    }
    tally.countMoves(0);
    return new TallySnapshot(tally, state.index.size);
  }

  /** Goes on with the other orders. Where it fails, all of them are to be resolved afresh. */
  boolean resume(KernelState state, TallySnapshot begun, int[] more, int count, KernelState next) {
    next.copyStanding(state);
    return begun.resume(tally, more, count) && finish(state, next) == DECIDED;
  }

  /** Returns one of the two constants, or the province of a carrier that was dislodged. */
  private int attempt(KernelState state, int[] orders, int count, KernelState next) {
    // First, so that the position is on its way from memory while the tally is cleared.
    next.copyStanding(state);
    tally.clear(state.pieces);
    if (!tally.sort(orders, count)) {
      return UNCOUNTABLE;
    }
    tally.countMoves(0);
    return finish(state, next);
  }

  /** Goes on from a tally of the moves, and returns as {@link #attempt} does. */
  private int finish(KernelState state, KernelState next) {
    if ((tally.asideCount > 0 && !seaMoves.count(state))
        || !tally.countSupports()
        || !FacingUnits.settle(tally)) {
      return UNCOUNTABLE;
    }
    for (long left = advance(state.pieces, next.pieces); left != 0; left &= left - 1) {
      int move = firstOf(left);
      if (UnitBits.isCarrier(units[PackedOrder.target(move)])) {
        return PackedOrder.target(move);
      }
      if (!dislodge(move, next)) {
        return UNCOUNTABLE;
      }
    }
    return DECIDED;
  }

  /** Whether a unit moved, in the phase last resolved. */
  boolean moved(int unit) {
    return UnitBits.moves(units[unit])
        && ContenderCounts.leads(ladders, unit, UnitBits.target(units[unit])) != 0;
  }

  private int firstOf(long set) {
    return moves[Long.numberOfTrailingZeros(set) & (moves.length - 1)];
  }

  private int dropOrderOf(int unit, int[] orders, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (orders[i] != PackedOrder.NONE && PackedOrder.province(orders[i]) != unit) {
        remaining[kept++] = orders[i];
      }
    }
    return kept;
  }

  /** Makes the moves that succeed, and returns those of them that dislodge. */
  private long advance(short[] before, short[] after) {
    long leaders = leave(after);
    long collided = arrive(leaders, before, after);
    long dislodgers = 0;
    for (long left = collided; left != 0; left &= left - 1) {
      dislodgers |= left & -left & tally.overpowers(firstOf(left), 0);
    }
    for (long left = collided & ~dislodgers; left != 0; left &= left - 1) {
      dislodgers |= turnBack(firstOf(left), leaders, before, after);
    }
    return dislodgers;
  }

  /** Takes the leaders off the board, and returns them. */
  private long leave(short[] after) {
    long leaders = 0;
    for (int i = tally.moveCount - 1; i >= 0; i--) {
      int move = moves[i];
      int leads = ContenderCounts.leads(ladders, move, PackedOrder.targetAndMore(move));
      leaders = 2 * leaders - leads;
      after[move & (after.length - 1)] |= (short) leads;
    }
    return leaders;
  }

  /** Puts the leaders in their targets, and returns those that found a unit there. */
  private long arrive(long leaders, short[] before, short[] after) {
    long collided = 0;
    for (long left = leaders; left != 0; left &= left - 1) {
      int move = firstOf(left);
      int to = PackedOrder.targetAndMore(move) & (after.length - 1);
      collided |= left & -left & ~(after[to] >> 31);
      int power = before[move & (before.length - 1)] & UnitBits.POWER;
      after[to] = (short) (power | Nodes.slot(PackedOrder.destination(move)));
    }
    return collided;
  }

  /** Undoes a move and those that follow it, up to one that dislodges. Returns that one, if any. */
  private long turnBack(int blocked, long leaders, short[] before, short[] after) {
    int move = blocked;
    long follower;
    do {
      int from = PackedOrder.province(move);
      ContenderCounts.stop(ladders, from);
      after[PackedOrder.target(move)] = before[PackedOrder.target(move)];
      if (after[from] == NONE) {
        after[from] = before[from];
        return 0;
      }
      follower = oneInto(from, leaders);
      move = firstOf(follower);
    } while (tally.overpowers(move, 0) == 0);
    return follower;
  }

  private long oneInto(int province, long leaders) {
    long left = leaders;
    while (PackedOrder.target(firstOf(left)) != province) {
      left &= left - 1;
    }
    return left & -left;
  }

  /** Fails in a province with too many borders. */
  private boolean dislodge(int move, KernelState next) {
    int from = PackedOrder.province(move);
    int province = PackedOrder.target(move);
    int victim = units[province];
    int exits = borders.exits[Nodes.of(province, Nodes.slot(victim))];
    int open = openAmong(borders.neighbors[2 * province], next.pieces) << 1;
    if (exits >> (1 + Long.BYTES) != 0) {
      open |= openAmong(borders.neighbors[2 * province + 1], next.pieces) << (1 + Long.BYTES);
    }
    int barred = (units[from] & UnitBits.CROSSING) == 0 ? from : province;
    open &= exits & ~(1 << borders.number(province, barred));
    next.dislodge(province, (short) (victim & UnitBits.PIECE), (char) open);
    return exits != Borders.TOO_MANY_EXITS;
  }

  /** Which of eight provinces, a byte each, are empty and saw no standoff. */
  private int openAmong(long provinces, short[] after) {
    int open = 0;
    for (int i = Long.BYTES - 1; i >= 0; i--) {
      int to = (int) (provinces >> (Byte.SIZE * i));
      int uncontested = ContenderCounts.contenders(ladders, to, 0) - 1;
      open = 2 * open + ((after[to & (after.length - 1)] & uncontested) >>> 31);
    }
    return open;
  }
}

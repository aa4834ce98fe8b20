package dev.diplomat.rules;

import java.util.Arrays;

/** A {@link Tally} that has counted the moves of some orders, and from which more can go on. */
final class TallySnapshot {
  private final int[] units;
  private final byte[] ladders;
  private final int[] orders;
  private final short[] asides;
  private final int[] facing;
  private final int moveCount;

  /** A bit for each power that has a move among them. */
  private final int movingPowers;

  TallySnapshot(Tally tally, int provinces) {
    units = Arrays.copyOf(tally.units, provinces);
    ladders = ContenderCounts.copyOf(tally.ladders, provinces);
    orders = Arrays.copyOf(tally.orders, tally.helpEnd);
    asides = Arrays.copyOf(tally.asides, tally.asideCount);
    facing = Arrays.copyOf(tally.facing, tally.facingCount);
    moveCount = tally.moveCount;
    int powers = 0;
    for (int i = 0; i < moveCount; i++) {
      powers |= UnitBits.powerBit(units[PackedOrder.province(orders[i])]);
    }
    movingPowers = powers;
  }

  /** Leaves a tally as if it had counted the moves of more orders too. Fails if it cannot. */
  boolean resume(Tally tally, int[] more, int count) {
    System.arraycopy(units, 0, tally.units, 0, units.length);
    System.arraycopy(ladders, 0, tally.ladders, 0, ladders.length);
    System.arraycopy(orders, 0, tally.orders, 0, orders.length);
    System.arraycopy(asides, 0, tally.asides, 0, asides.length);
    System.arraycopy(facing, 0, tally.facing, 0, facing.length);
    tally.moveCount = moveCount;
    tally.helpEnd = orders.length;
    tally.asideCount = asides.length;
    tally.facingCount = facing.length;
    if (!tally.sort(more, count) || !faceNewHelpers(tally)) {
      return false;
    }
    tally.countMoves(moveCount);
    return true;
  }

  /**
   * The earlier moves were counted without knowing who helps. This notes the facing pairs that they
   * missed, and fails if one of them might be against a helper of its own power.
   */
  private boolean faceNewHelpers(Tally tally) {
    int[] table = tally.units;
    int helpingPowers = 0;
    for (int i = orders.length; i < tally.helpEnd; i++) {
      int from = tally.orders[i] & (table.length - 1);
      int to = PackedOrder.targetAndMore(tally.orders[i]) & (table.length - 1);
      helpingPowers |= UnitBits.powerBit(table[from]);
      if (UnitBits.movesTo(table[to], from)) {
        tally.noteFacing(PackedOrder.move(to, Nodes.of(from, Nodes.ARMY)));
      }
    }
    return (helpingPowers & movingPowers) == 0;
  }
}

package dev.diplomat.rules;

/**
 * What the {@link Tally} knows of a unit, in an {@code int}. The lowest byte is its piece, and an
 * empty province has every bit set. The other fields lie where a {@link PackedOrder} has what they
 * are compared to, so that one xor compares them all.
 */
final class UnitBits {
  static final int PIECE = 0xff;
  static final int POWER = 0xf8;
  static final int ORDERED = 1 << 8;

  /** An army that no chain of fleets was ordered to carry. It stays, and no support fits it. */
  static final int STRANDED = 1 << 9;

  /** An army that goes by sea, or a fleet that may be needed to carry one. */
  static final int CROSSING = 1 << 10;

  private static final int TARGET_SHIFT = 11;
  private static final int HEADING_SHIFT = 19;

  /** The target of its order, legal or not. */
  private static final int TARGET = 0xff << TARGET_SHIFT;

  /** Its province xor the one that it moves to, or 0. It lies where a support has its subject. */
  private static final int HEADING = 0xff << HEADING_SHIFT;

  /** It makes a legal move. This is the bit by which a support to move differs from one to hold. */
  private static final int MOVES = 1 << 27;

  /** Its order has the bit that supports and convoys have, and that moves and holds lack. */
  private static final int HELPS = 1 << 29;

  private static final int EMPTY = 1 << 31;
  private static final int CODE = -MOVES;

  private UnitBits() {}

  static int ordered(int piece, int order) {
    return piece | ORDERED | (order & (TARGET | HELPS));
  }

  static int moving(int unit, int from, int to) {
    return unit | (from ^ to) << HEADING_SHIFT | MOVES;
  }

  static int target(int unit) {
    return PackedOrder.target(unit);
  }

  static boolean moves(int unit) {
    return (unit & (MOVES | EMPTY)) == MOVES;
  }

  static boolean movesTo(int unit, int province) {
    return (unit & (TARGET | MOVES | EMPTY)) == (province << TARGET_SHIFT | MOVES);
  }

  /** Whether a unit's order, of whatever kind, is directed at the province that a move leaves. */
  static boolean faces(int unit, int move) {
    return ((unit ^ move << TARGET_SHIFT) & (TARGET | ORDERED)) == ORDERED;
  }

  static boolean helps(int unit) {
    return (unit & (HELPS | EMPTY)) == HELPS;
  }

  static boolean isHelperOfSamePower(int unit, int mover) {
    return ((unit ^ mover) & (POWER | HELPS | EMPTY)) == HELPS;
  }

  static boolean isCarrier(int unit) {
    return (unit & (CROSSING | MOVES)) == CROSSING;
  }

  /** 0 if an order that helps, and names no coast, is a support for what this unit does. */
  static int misfit(int unit, int order) {
    return (unit ^ order ^ PackedOrder.target(order) << HEADING_SHIFT)
        & (STRANDED | HEADING | (CODE & ~HELPS));
  }

  static int powerBit(int unit) {
    return 1 << Nodes.power(unit & POWER);
  }

  /** 0 for two units of one power, and else above 0. */
  static int strangeness(int unit, int other) {
    return (unit ^ other) & POWER;
  }
}

package dev.diplomat.rules;

import java.util.Arrays;

/**
 * Makes and reads orders that are packed into an {@code int} for the {@link Kernel}. Provinces,
 * nodes and powers are the numbers of a {@link BoardIndex}. A packed order does not say who gave
 * it: it is taken to come from the owner of the unit, or of the centre built in. The layout is
 * private, so packed orders are not to be saved; equal orders are equal numbers.
 */
public final class PackedOrder {
  /** No order. The kernel skips it, so it may fill the gaps of an array. */
  public static final int NONE = 0;

  /** The kinds of packed order. */
  public enum Kind {
    /** {@link PackedOrder#NONE}. */
    NONE,
    /** Has a province. */
    HOLD,
    /** Has a province, and a node as its destination. */
    MOVE,
    /** Has a province, and an army's node as its destination. */
    MOVE_BY_CONVOY,
    /** Has a province and a subject, which is also its target. */
    SUPPORT_HOLD,
    /** Has a province, a subject and a target. */
    SUPPORT_MOVE,
    /** Has a province, a subject and a target. */
    CONVOY,
    /** Has a province, and a node as its destination. */
    RETREAT,
    /** Has a province. */
    DISBAND,
    /** Has a province, and a node in it as its destination. */
    BUILD,
    /** Has nothing that can be read. */
    WAIVE
  }

  // Codes are the kinds' ordinals. Moves, and supports, differ in the lowest bit alone.
  // Tally and UnitBits rely on the single bits too.
  static final int HOLD = 1;
  static final int MOVE = 2;
  static final int MOVE_BY_CONVOY = 3;
  static final int SUPPORT_HOLD = 4;
  static final int SUPPORT_MOVE = 5;
  static final int CONVOY = 6;
  static final int RETREAT = 7;
  static final int DISBAND = 8;
  static final int BUILD = 9;
  static final int WAIVE = 10;

  private static final Kind[] KINDS = Kind.values();

  private PackedOrder() {}

  /** The unit in a province holds. */
  public static int hold(int province) {
    return pack(HOLD, province, 0, 0);
  }

  /** The unit in a province moves to a node; an army goes by convoy if it cannot walk. */
  public static int move(int province, int toNode) {
    return pack(MOVE, province, 0, toNode);
  }

  /** The army in a province moves by convoy to another. */
  public static int moveByConvoy(int province, int to) {
    return pack(MOVE_BY_CONVOY, province, 0, Nodes.of(to, Nodes.ARMY));
  }

  /** The unit in a province supports the unit in another to stay. */
  public static int supportHold(int province, int supported) {
    return pack(SUPPORT_HOLD, province, supported, Nodes.of(supported, 0));
  }

  /** The unit in a province supports a move from one province to another. */
  public static int supportMove(int province, int from, int to) {
    return pack(SUPPORT_MOVE, province, from, Nodes.of(to, 0));
  }

  /** The fleet in a province convoys an army from one province to another. */
  public static int convoy(int province, int from, int to) {
    return pack(CONVOY, province, from, Nodes.of(to, 0));
  }

  /** The unit dislodged from a province retreats to a node. */
  public static int retreat(int province, int toNode) {
    return pack(RETREAT, province, 0, toNode);
  }

  /** The unit in a province, or in a retreat phase the one dislodged from it, disbands. */
  public static int disband(int province) {
    return pack(DISBAND, province, 0, 0);
  }

  /** The owner of a centre builds at one of its nodes. */
  public static int build(int node) {
    return pack(BUILD, Nodes.province(node), 0, node);
  }

  /** A power gives up one build. */
  public static int waive(int power) {
    return pack(WAIVE, power, 0, 0);
  }

  /** The kind of an order. */
  public static Kind kind(int order) {
    int code = code(order);
    return code < KINDS.length ? KINDS[code] : Kind.NONE;
  }

  /** Whether an order is a move, by convoy or not. */
  public static boolean isMove(int order) {
    return code(order) >> 1 == MOVE >> 1;
  }

  /** Whether an order is a support of either kind. */
  public static boolean isSupport(int order) {
    return code(order) >> 1 == SUPPORT_HOLD >> 1;
  }

  /** The province of the unit ordered. */
  public static int province(int order) {
    return order & 0xff;
  }

  /** The province of the unit that is supported or convoyed. */
  public static int subject(int order) {
    return order >> 19 & 0xff;
  }

  /** The province into which a move, a retreat, a support or a convoy is directed. */
  public static int target(int order) {
    return order >> 11 & 0xff;
  }

  /** The node at which a move, a retreat or a build puts its unit. */
  public static int destination(int order) {
    return order >> 8 & 0x7ff;
  }

  /** The target in the lowest byte, for a caller that masks it anyway. */
  static int targetAndMore(int order) {
    return order >> 11;
  }

  static int subjectAndMore(int order) {
    return order >> 19;
  }

  /** Sorts by province and then by kind, with the waives last. */
  static void sortByUnit(int[] orders) {
    long[] keys = new long[orders.length];
    for (int i = 0; i < orders.length; i++) {
      long unit = code(orders[i]) == WAIVE ? BoardIndex.MOST_PROVINCES : province(orders[i]);
      keys[i] = unit << Integer.SIZE | orders[i];
    }
    Arrays.sort(keys);
    Arrays.setAll(orders, i -> (int) keys[i]);
  }

  static int code(int order) {
    return order >>> 27;
  }

  /** In a support, the slot of {@code node} is 0 for any coast, or else the one supported. */
  static int pack(int code, int province, int subject, int node) {
    return code << 27 | (subject & 0xff) << 19 | (node & 0x7ff) << 8 | (province & 0xff);
  }
}

package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Fault;
import java.util.Arrays;

/**
 * The orders of a movement phase, validated and linked up: who attacks where, who supports and who
 * convoys whom. A unit is known by the province that it starts in.
 */
final class OrderSheet {
  // A row for each province, in one array: one copy clears it, and one register finds it.
  private static final int ROW = 7;
  private static final int TARGET = 0;
  private static final int FIRST_ATTACKER = 1;
  private static final int FIRST_SUPPORTER = 2;
  private static final int FIRST_CARRIER = 3;
  private static final int NEXT = 4;
  private static final int SAFE_SUPPORTS = 5;
  private static final int SUPPORTS_OF_VICTIM = 6;
  private static final short[] BLANK = blankRows();

  // Sets of order codes.
  private static final int MOVES = 1 << PackedOrder.MOVE | 1 << PackedOrder.MOVE_BY_CONVOY;
  private static final int SUPPORTS = 1 << PackedOrder.SUPPORT_HOLD | 1 << PackedOrder.SUPPORT_MOVE;

  private final BoardIndex index;
  private final ConvoyRoutes routes;
  private final Legality legality;
  private final short[] rows;

  /**
   * By province, the order given; a move that goes by sea is made a move by convoy. If an order is
   * illegal, no row refers to it.
   */
  final int[] orders;

  /** The moves given, and after validation the legal ones. */
  final int[] moves;

  int moveCount;

  private final int[] supports;
  private final int[] convoys;
  private final int[] agreed;
  private final boolean[] conflicting;
  private int supportCount;
  private int convoyCount;

  OrderSheet(BoardIndex index, ConvoyRoutes routes, Legality legality) {
    this.index = index;
    this.routes = routes;
    this.legality = legality;
    int size = index.size;
    rows = new short[ROW * size];
    orders = new int[size];
    moves = new int[size + 1];
    supports = new int[size + 1];
    convoys = new int[size];
    agreed = new int[size];
    conflicting = new boolean[size];
  }

  private static short[] blankRows() {
    short[] rows = new short[ROW * BoardIndex.MOST_PROVINCES];
    for (int row = 0; row < rows.length; row += ROW) {
      Arrays.fill(rows, row, row + SAFE_SUPPORTS, (short) NONE);
    }
    return rows;
  }

  /** Where a unit legally moves, or none. */
  int target(int unit) {
    return rows[ROW * unit + TARGET];
  }

  /** Whether a unit that legally moves goes by sea. */
  boolean byConvoy(int mover) {
    return PackedOrder.code(orders[mover]) == PackedOrder.MOVE_BY_CONVOY;
  }

  int firstAttacker(int province) {
    return rows[ROW * province + FIRST_ATTACKER];
  }

  /** The first of the supporters whose support may or may not be cut. */
  int firstSupporter(int unit) {
    return rows[ROW * unit + FIRST_SUPPORTER];
  }

  int firstCarrier(int army) {
    return rows[ROW * army + FIRST_CARRIER];
  }

  /** The next attacker, supporter or carrier: a unit has one order, so is in one list at most. */
  int next(int unit) {
    return rows[ROW * unit + NEXT];
  }

  /** The supports of units that nobody attacks. */
  int safeSupports(int unit) {
    return rows[ROW * unit + SAFE_SUPPORTS];
  }

  /** Of a mover's safe supports, those from the power whose unit it attacks. */
  int safeSupportsOfVictim(int mover) {
    return rows[ROW * mover + SUPPORTS_OF_VICTIM];
  }

  void read(KernelState state, int[] given, int count) {
    if (!sortByKind(given, count)) {
      sortByKind(onePerUnit(state, given, count), index.size);
    }
    System.arraycopy(BLANK, 0, rows, 0, rows.length);
    linkMoves(state);
    linkConvoys(state);
    linkSupports(state);
  }

  /** Fails if a province has two orders. */
  private boolean sortByKind(int[] given, int count) {
    int[] byProvince = orders;
    Arrays.fill(byProvince, PackedOrder.NONE);
    int moving = 0;
    int helping = 0;
    convoyCount = 0;
    for (int i = 0; i < count; i++) {
      int order = given[i];
      int province = PackedOrder.province(order);
      if (order == PackedOrder.NONE || province >= byProvince.length) {
        continue;
      }
      if (byProvince[province] != PackedOrder.NONE) {
        return false;
      }
      byProvince[province] = order;
      // Written to both lists and kept in one: a branch on the kind would be mispredicted.
      int code = PackedOrder.code(order);
      moves[moving] = order;
      supports[helping] = order;
      moving += MOVES >> code & 1;
      helping += SUPPORTS >> code & 1;
      if (code == PackedOrder.CONVOY) {
        convoys[convoyCount++] = order;
      }
    }
    moveCount = moving;
    supportCount = helping;
    return true;
  }

  /**
   * By province, the one legal order of its unit. A unit with two different legal orders has none
   * (DATC 4.D.3), so the sequence of the orders cannot matter.
   */
  int[] onePerUnit(KernelState state, int[] given, int count) {
    Arrays.fill(agreed, PackedOrder.NONE);
    Arrays.fill(conflicting, false);
    for (int i = 0; i < count; i++) {
      int order = given[i];
      if (legality.fault(state, order) == Fault.NONE) {
        int province = PackedOrder.province(order);
        int plain = withoutNeedlessVia(state, order);
        conflicting[province] |= agreed[province] != PackedOrder.NONE && agreed[province] != plain;
        agreed[province] = conflicting[province] ? PackedOrder.NONE : plain;
      }
    }
    return agreed;
  }

  private int withoutNeedlessVia(KernelState state, int order) {
    int province = PackedOrder.province(order);
    boolean needless =
        PackedOrder.code(order) == PackedOrder.MOVE_BY_CONVOY
            && !index.reaches(state.unitNode(province), PackedOrder.target(order));
    return needless ? PackedOrder.move(province, PackedOrder.destination(order)) : order;
  }

  private void linkMoves(KernelState state) {
    short[] pieces = state.pieces;
    int legal = 0;
    for (int i = 0; i < moveCount; i++) {
      int order = moves[i];
      int from = PackedOrder.province(order);
      int target = PackedOrder.target(order);
      if (pieces[from] == NONE
          || target >= index.size
          || PackedOrder.subject(order) >= index.size) {
        continue;
      }
      int node = Nodes.of(from, Nodes.slot(pieces[from]));
      if (PackedOrder.code(order) != PackedOrder.MOVE
          || !index.isStep(node, PackedOrder.destination(order))) {
        if (legality.fault(state, order) != Fault.NONE) {
          continue;
        }
        sail(from, target);
      }
      rows[ROW * from + TARGET] = (short) target;
      rows[ROW * from + NEXT] = rows[ROW * target + FIRST_ATTACKER];
      rows[ROW * target + FIRST_ATTACKER] = (short) from;
      moves[legal++] = order;
    }
    moveCount = legal;
  }

  private void sail(int army, int target) {
    orders[army] = PackedOrder.moveByConvoy(army, target);
  }

  private void linkConvoys(KernelState state) {
    for (int i = 0; i < convoyCount; i++) {
      int fleet = PackedOrder.province(convoys[i]);
      int army = PackedOrder.subject(convoys[i]);
      int target = PackedOrder.target(convoys[i]);
      if (army < index.size
          && target(army) == target
          && fleet != target
          && routes.isFerry(state, fleet)) {
        rows[ROW * fleet + NEXT] = rows[ROW * army + FIRST_CARRIER];
        rows[ROW * army + FIRST_CARRIER] = (short) fleet;
        // An army that could walk sails if a fleet of its own legally convoys it (DATC 4.A.3).
        if (!byConvoy(army)
            && state.occupant(fleet) == state.occupant(army)
            && legality.fault(state, convoys[i]) == Fault.NONE) {
          sail(army, target);
        }
      }
    }
  }

  private void linkSupports(KernelState state) {
    short[] pieces = state.pieces;
    for (int i = 0; i < supportCount; i++) {
      int order = supports[i];
      int supporter = PackedOrder.province(order);
      int subject = PackedOrder.subject(order);
      int target = PackedOrder.target(order);
      if (subject >= index.size
          || (pieces[supporter] | pieces[subject]) < 0
          || !matches(order)
          || !index.reaches(Nodes.of(supporter, Nodes.slot(pieces[supporter])), target)) {
        continue;
      }
      int attacker = firstAttacker(supporter);
      if (attacker == NONE) {
        rows[ROW * subject + SAFE_SUPPORTS]++;
        rows[ROW * subject + SUPPORTS_OF_VICTIM] +=
            (short) isZero(Nodes.power(pieces[supporter] ^ pieces[target]));
      } else if (attacker == target
          || byConvoy(attacker)
          || state.occupant(attacker) == state.occupant(supporter)) {
        rows[ROW * supporter + NEXT] = rows[ROW * subject + FIRST_SUPPORTER];
        rows[ROW * subject + FIRST_SUPPORTER] = (short) supporter;
      }
    }
  }

  /** 1 or 0, without a branch. */
  private static int isZero(int value) {
    return (value - 1 & ~value) >>> 31;
  }

  /** Whether the unit supported does what the support says. */
  boolean matches(int support) {
    int subject = PackedOrder.subject(support);
    int to = PackedOrder.destination(support);
    int target = target(subject);
    int stays = target >> 31;
    int aim = (target & ~stays) | (subject & stays);
    int code = PackedOrder.SUPPORT_MOVE + stays;
    return ((aim ^ Nodes.province(to)) | (code ^ PackedOrder.code(support))) == 0
        && (Nodes.slot(to) == 0 || stays != 0 || to == PackedOrder.destination(orders[subject]));
  }

  boolean isHeadToHead(int mover) {
    int target = target(mover);
    return target(target) == mover && !byConvoy(mover) && !byConvoy(target);
  }
}

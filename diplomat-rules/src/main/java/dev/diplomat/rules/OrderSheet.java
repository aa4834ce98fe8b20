package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/**
 * The orders of a movement phase, validated and linked up: who attacks where, who supports and who
 * convoys whom. All arrays are by province, and a unit is known by the province that it starts in.
 */
final class OrderSheet {
  private final BoardIndex index;
  private final ConvoyRoutes routes;
  private final Legality legality;

  /** The order given to the unit. If it is illegal, nothing below refers to it. */
  final int[] orders;

  /** Where the unit legally moves, or none. */
  final short[] targets;

  final boolean[] byConvoy;
  final short[] firstAttackers;

  /** Supporters that are under attack. The others are counted in {@link #safeSupports}. */
  final short[] firstSupporters;

  final short[] firstCarriers;

  /** The next attacker, supporter or carrier: a unit has one order, so is in one list at most. */
  final short[] nextInList;

  final short[] safeSupports;

  /** Of a mover's safe supports, those from the power whose unit it attacks. */
  final short[] safeSupportsOfVictim;

  /** The moves given, and after validation the provinces of the units that legally move. */
  final int[] movers;

  int moverCount;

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
    orders = new int[size];
    targets = new short[size];
    byConvoy = new boolean[size];
    firstAttackers = new short[size];
    firstSupporters = new short[size];
    firstCarriers = new short[size];
    nextInList = new short[size];
    safeSupports = new short[size];
    safeSupportsOfVictim = new short[size];
    movers = new int[size + 1];
    supports = new int[size + 1];
    convoys = new int[size + 1];
    agreed = new int[size];
    conflicting = new boolean[size];
  }

  void read(KernelState state, int[] given, int count) {
    if (!sortByKind(state, given, count)) {
      sortByKind(state, onePerUnit(state, given, count), index.size);
    }
    Arrays.fill(targets, (short) NONE);
    Arrays.fill(firstAttackers, (short) NONE);
    Arrays.fill(firstSupporters, (short) NONE);
    Arrays.fill(firstCarriers, (short) NONE);
    Arrays.fill(safeSupports, (short) 0);
    linkConvoys(state);
    linkMoves(state);
    linkSupports(state);
  }

  /** Fails if a unit has two orders. */
  private boolean sortByKind(KernelState state, int[] given, int count) {
    Arrays.fill(orders, PackedOrder.NONE);
    int size = index.size;
    int moves = 0;
    int helps = 0;
    int carries = 0;
    for (int i = 0; i < count; i++) {
      int order = given[i];
      int province = PackedOrder.province(order);
      if (order == PackedOrder.NONE
          || province >= size
          || PackedOrder.subject(order) >= size
          || PackedOrder.target(order) >= size
          || state.pieces[province] == NONE) {
        continue;
      }
      if (orders[province] != PackedOrder.NONE) {
        return false;
      }
      orders[province] = order;
      // Written to every list and kept in one: a branch on the kind would be mispredicted.
      int kindBit = 1 << PackedOrder.code(order);
      movers[moves] = order;
      supports[helps] = order;
      convoys[carries] = order;
      moves += (kindBit >> PackedOrder.MOVE | kindBit >> PackedOrder.MOVE_BY_CONVOY) & 1;
      helps += (kindBit >> PackedOrder.SUPPORT_HOLD | kindBit >> PackedOrder.SUPPORT_MOVE) & 1;
      carries += kindBit >> PackedOrder.CONVOY & 1;
    }
    moverCount = moves;
    supportCount = helps;
    convoyCount = carries;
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

  private void linkConvoys(KernelState state) {
    for (int i = 0; i < convoyCount; i++) {
      int fleet = PackedOrder.province(convoys[i]);
      int army = PackedOrder.subject(convoys[i]);
      int target = PackedOrder.target(convoys[i]);
      if (PackedOrder.isMove(orders[army])
          && PackedOrder.target(orders[army]) == target
          && fleet != target
          && routes.isFerry(state, fleet)) {
        nextInList[fleet] = firstCarriers[army];
        firstCarriers[army] = (short) fleet;
      }
    }
  }

  private void linkMoves(KernelState state) {
    int legal = 0;
    for (int i = 0; i < moverCount; i++) {
      int order = movers[i];
      int from = PackedOrder.province(order);
      int target = PackedOrder.target(order);
      boolean walks =
          PackedOrder.code(order) == PackedOrder.MOVE
              && index.isStep(state.unitNode(from), PackedOrder.destination(order));
      if (walks || legality.fault(state, order) == Fault.NONE) {
        byConvoy[from] = !walks || (firstCarriers[from] != NONE && intendsConvoy(state, from));
        targets[from] = (short) target;
        safeSupportsOfVictim[from] = 0;
        nextInList[from] = firstAttackers[target];
        firstAttackers[target] = (short) from;
        movers[legal++] = from;
      }
    }
    moverCount = legal;
  }

  /** An army that could walk sails if a fleet of its own power legally convoys it (DATC 4.A.3). */
  private boolean intendsConvoy(KernelState state, int army) {
    for (int fleet = firstCarriers[army]; fleet != NONE; fleet = nextInList[fleet]) {
      if (state.occupant(fleet) == state.occupant(army)
          && legality.fault(state, orders[fleet]) == Fault.NONE) {
        return true;
      }
    }
    return false;
  }

  private void linkSupports(KernelState state) {
    for (int i = 0; i < supportCount; i++) {
      int order = supports[i];
      int supporter = PackedOrder.province(order);
      int subject = PackedOrder.subject(order);
      int target = PackedOrder.target(order);
      if (!matches(order) || !index.reaches(state.unitNode(supporter), target)) {
        continue;
      }
      int attacker = firstAttackers[supporter];
      if (attacker == NONE) {
        safeSupports[subject]++;
        safeSupportsOfVictim[subject] +=
            (short) (state.occupant(supporter) == state.occupant(target) ? 1 : 0);
      } else if (attacker == target
          || byConvoy[attacker]
          || state.occupant(attacker) == state.occupant(supporter)) {
        nextInList[supporter] = firstSupporters[subject];
        firstSupporters[subject] = (short) supporter;
      }
    }
  }

  /** Whether the unit supported does what the support says. */
  boolean matches(int support) {
    int subject = PackedOrder.subject(support);
    int to = PackedOrder.destination(support);
    if (PackedOrder.code(support) == PackedOrder.SUPPORT_HOLD) {
      return targets[subject] == NONE && subject == Nodes.province(to);
    }
    return targets[subject] == Nodes.province(to)
        && (Nodes.slot(to) == 0 || to == PackedOrder.destination(orders[subject]));
  }

  boolean isHeadToHead(int mover) {
    int target = targets[mover];
    return targets[target] == mover && !byConvoy[mover] && !byConvoy[target];
  }
}

package dev.diplomat.rules;

import dev.diplomat.rules.internal.verdict.Fault;

/**
 * Deals with what the {@link Tally} set aside among the moves, which is mostly convoys. It counts a
 * move by sea as if no fleet of its route were dislodged, and marks those fleets for a later check.
 */
final class SeaMoves {
  private final BoardIndex index;
  private final Tally tally;
  private final ConvoyRoutes routes;
  private final Legality legality;
  private final int[] convoys;
  private final int[] moves;
  private int convoyCount;

  SeaMoves(BoardIndex index, Tally tally, ConvoyRoutes routes, Legality legality) {
    this.index = index;
    this.tally = tally;
    this.routes = routes;
    this.legality = legality;
    convoys = new int[index.size];
    moves = new int[index.size];
  }

  /**
   * Leaves in the tally only the moves that arrive, in the sequence given, by which dislodged units
   * are numbered. Fails where counting could go wrong.
   */
  boolean count(KernelState state) {
    if (!listConvoys()) {
      return false;
    }
    int[] orders = tally.orders;
    int arrivals = 0;
    for (int i = tally.asideCount - 1; i >= 0; i--) {
      int place = tally.asides[i];
      if (PackedOrder.isMove(orders[place]) && arrives(state, orders[place])) {
        tally.addMove(orders[place]);
        moves[arrivals++] = orders[place];
      } else {
        System.arraycopy(orders, place + 1, orders, place, --tally.moveCount - place);
      }
    }
    for (int i = 0; i < arrivals; i++) {
      if (bearsOnCarrier(moves[i])) {
        return false;
      }
    }
    return true;
  }

  /** Fails for a convoy of an army that could walk (DATC 4.A.3), and for a malformed order. */
  private boolean listConvoys() {
    convoyCount = 0;
    for (int i = 0; i < tally.asideCount; i++) {
      int order = tally.orders[tally.asides[i]];
      if (PackedOrder.code(order) == PackedOrder.CONVOY) {
        if (UnitBits.movesTo(tally.units[PackedOrder.subject(order)], PackedOrder.target(order))) {
          return false;
        }
        convoys[convoyCount++] = order;
      } else if (PackedOrder.subject(order) != 0) {
        return false;
      }
    }
    return true;
  }

  private boolean arrives(KernelState state, int move) {
    int from = PackedOrder.province(move);
    int to = PackedOrder.destination(move);
    boolean isArmy = Nodes.slot(tally.units[from]) == Nodes.ARMY;
    if (isArmy && !index.isFleet(to) && index.isNode(to) && hasRoute(state, move)) {
      tally.units[from] |= UnitBits.CROSSING;
      return true;
    }
    boolean legal = legality.fault(state, move) == Fault.NONE;
    if (isArmy && legal) {
      tally.units[from] |= UnitBits.STRANDED;
    }
    // A fleet gets here by a step that it could take from another coast too.
    return legal && !isArmy;
  }

  /** Searches breadth first, with the front of the list of convoys as its queue. */
  private boolean hasRoute(KernelState state, int move) {
    int army = PackedOrder.province(move);
    int target = PackedOrder.target(move);
    int linked = 0;
    for (int link = -1; link < linked && army != target; link++) {
      int last = link < 0 ? army : PackedOrder.province(convoys[link]);
      for (int i = linked; i < convoyCount; i++) {
        int order = convoys[i];
        int fleet = PackedOrder.province(order);
        if (PackedOrder.subject(order) == army
            && PackedOrder.target(order) == target
            && fleet != target
            && index.meetByWater(last, fleet)
            && routes.isFerry(state, fleet)) {
          tally.units[fleet] |= UnitBits.CROSSING;
          if (index.meetByWater(fleet, target)) {
            return true;
          }
          convoys[i] = convoys[linked];
          convoys[linked++] = order;
        }
      }
    }
    return false;
  }

  /**
   * Whether a landing may decide a carrier's fate, as one does in every paradox: it attacks the
   * carrier, or a unit that supports into the carrier's province.
   */
  private boolean bearsOnCarrier(int move) {
    int attacked = tally.units[PackedOrder.target(move)];
    int into = UnitBits.target(attacked);
    return UnitBits.helps(attacked)
        && (UnitBits.isCarrier(attacked)
            || (UnitBits.isCarrier(tally.units[into])
                && ContenderCounts.contenders(tally.ladders, into, 0) > 0));
  }
}

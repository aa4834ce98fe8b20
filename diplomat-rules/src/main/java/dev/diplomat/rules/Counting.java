package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

/**
 * Decides a movement phase without recursion, as nearly all can be.
 *
 * <p>While no convoy is in danger, the strongest contender for each province is known from the
 * {@link Tally}. All of these leaders are moved at once, which lets circles through. One that then
 * finds its target still occupied either dislodges, or is turned back with those that follow it.
 */
final class Counting {
  private final Tally tally;
  private final Crossings crossings;
  private final int[] units;
  private final byte[] ladders;
  private final int[] moves;
  private final char[] exits;
  private final int[] firstExit;

  /** The leaders whose targets stay occupied, and later those of them that dislodge. */
  private final int[] collisions;

  Counting(BoardIndex index, ConvoyRoutes routes, Legality legality) {
    tally = new Tally(index);
    crossings = new Crossings(index, tally, routes, legality);
    units = tally.units;
    ladders = tally.ladders;
    moves = tally.orders;
    exits = index.borders.exits;
    firstExit = index.borders.firstExit;
    collisions = new int[Borders.powerOfTwoFrom(index.size + 1)];
  }

  /** Fails, leaving nothing of use in {@code next}, if the phase takes the {@link Equations}. */
  boolean resolve(KernelState state, int[] orders, int count, KernelState next) {
    // First, so that the position is on its way from memory while the tally is cleared.
    next.copyStanding(state);
    tally.clear(state.pieces);
    if (!tally.sort(orders, count)) {
      return false;
    }
    tally.countMoves();
    if ((tally.asideCount > 0 && !crossings.count(state))
        || !tally.countSupports()
        || !Duels.settle(tally)) {
      return false;
    }
    int collided = arrive(leave(next.pieces), state.pieces, next.pieces);
    int dislodgers = 0;
    for (int i = 0; i < collided; i++) {
      int dislodger = turnBack(collisions[i], state.pieces, next.pieces);
      collisions[dislodgers] = dislodger;
      dislodgers += dislodger == PackedOrder.NONE ? 0 : 1;
    }
    for (int i = 0; i < dislodgers; i++) {
      if (!dislodge(collisions[i], next)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a unit moved, in the phase last resolved. */
  boolean moved(int unit) {
    return UnitBits.moves(units[unit])
        && Ladders.leads(ladders, unit, UnitBits.target(units[unit])) != 0;
  }

  /** Takes the leaders off the board, keeps only them in the list, and returns their number. */
  private int leave(short[] after) {
    int leaders = 0;
    for (int i = 0, count = tally.moveCount; i < count; i++) {
      int move = moves[i];
      moves[leaders & (moves.length - 1)] = move;
      int leads = Ladders.leads(ladders, move, PackedOrder.targetAndMore(move));
      leaders -= leads;
      after[move & (after.length - 1)] |= (short) leads;
    }
    return leaders;
  }

  /** Puts the leaders in their targets, and returns the number of collisions. */
  private int arrive(int leaders, short[] before, short[] after) {
    int collided = 0;
    for (int i = 0; i < leaders; i++) {
      int move = moves[i];
      int to = PackedOrder.targetAndMore(move) & (after.length - 1);
      collisions[collided & (collisions.length - 1)] = move;
      collided += 1 + (after[to] >> 31);
      int power = before[move & (before.length - 1)] & UnitBits.POWER;
      after[to] = (short) (power | Nodes.slot(PackedOrder.destination(move)));
    }
    return collided;
  }

  /** Undoes a move and those that follow it, up to one that dislodges. Returns that, or none. */
  private int turnBack(int collision, short[] before, short[] after) {
    int move = collision;
    while (!tally.overpowers(PackedOrder.province(move), PackedOrder.target(move), 0)) {
      int from = PackedOrder.province(move);
      Ladders.stop(ladders, from);
      after[PackedOrder.target(move)] = before[PackedOrder.target(move)];
      if (after[from] == NONE) {
        after[from] = before[from];
        return PackedOrder.NONE;
      }
      move = leaderInto(from);
    }
    return move;
  }

  private int leaderInto(int province) {
    int leader = 0;
    while (PackedOrder.target(moves[leader]) != province) {
      leader++;
    }
    return moves[leader];
  }

  /** Fails for a fleet that was counted on to convoy, or one with more borders than fit a word. */
  private boolean dislodge(int move, KernelState next) {
    int from = PackedOrder.province(move);
    int province = PackedOrder.target(move);
    int victim = units[province];
    int barred = (units[from] & UnitBits.CROSSING) == 0 ? from : province;
    int node = Nodes.of(province, Nodes.slot(victim));
    short[] after = next.pieces;
    int open = 0;
    int border = 0;
    for (int i = firstExit[node], end = firstExit[node + 1]; i < end; i++) {
      int to = exits[i] & (after.length - 1);
      int uncontested = Ladders.contenders(ladders, to, 0) - 1;
      border = exits[i] >> Byte.SIZE;
      open |= (after[to] & uncontested & -(to ^ barred)) >>> 31 << border;
    }
    next.dislodge(province, (short) (victim & UnitBits.PIECE), (char) open);
    return !UnitBits.isCarrier(victim) && border < Character.SIZE;
  }
}

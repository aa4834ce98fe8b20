package dev.diplomat.rules;

/**
 * Settles the moves that mere counting decides, which are most: no convoy, head-to-head battle or
 * doubtful support has a part in them. It spares {@link MovementResolver} its recursion, and uses
 * sign bits for comparisons, since the processor could not predict them.
 */
final class PlainMoves {
  // An answer is the sum of whether the move succeeds at best, and whether it does at worst.
  static final int FAILS = 0;
  static final int SUCCEEDS_IF_VACATED = 1;
  static final int SUCCEEDS = 2;

  /** This or more: the move is not plain. */
  static final int UNSURE = 4;

  private static final int UNSURE_STRENGTH_BIT = 10;

  private final OrderSheet sheet;

  /** By target: the strengths of the two strongest moves into it. */
  private final int[] strongest;

  private final int[] runnersUp;

  PlainMoves(OrderSheet sheet, int size) {
    this.sheet = sheet;
    strongest = new int[size];
    runnersUp = new int[size];
  }

  /** Weighs the moves on the sheet. Call it before {@link #judge}. */
  void weigh() {
    short[] targets = sheet.targets;
    for (int i = 0; i < sheet.moverCount; i++) {
      int mover = sheet.movers[i];
      int target = targets[mover];
      int headOn = ((targets[target] ^ mover) - 1 & ~targets[target]) >>> 31;
      int unsure = headOn | hasDoubtfulSupport(mover) | (sheet.byConvoy[mover] ? 1 : 0);
      int strength = 1 + sheet.safeSupports[mover] + (unsure << UNSURE_STRENGTH_BIT);
      // The first move into a province wipes what an earlier phase left there.
      int keep = ~sheet.nextInList[mover] >> 31;
      int best = strongest[target] & keep;
      runnersUp[target] = Math.max(runnersUp[target] & keep, Math.min(best, strength));
      strongest[target] = Math.max(best, strength);
    }
  }

  int judge(short[] pieces, int mover) {
    int target = sheet.targets[mover];
    int strength = 1 + sheet.safeSupports[mover];
    int best = strongest[target];
    int rival = Math.max(runnersUp[target], best & ((strength - best) >> 31));
    int foreign = -(Nodes.power(pieces[target] ^ pieces[mover]) & 0xff) >> 31;
    int attack = (strength - sheet.safeSupportsOfVictim[mover]) & foreign;
    int hold = 1 + (sheet.safeSupports[target] & (sheet.targets[target] >> 31));
    int winsIfEmpty = (rival - strength) >>> 31;
    int winsIfHeld = (Math.max(rival, hold) - attack) >>> 31;
    int atWorst = winsIfHeld | (winsIfEmpty & (pieces[target] >>> 31));
    int atBest = atWorst | (winsIfEmpty & (~sheet.targets[target] >>> 31));
    return atBest + atWorst + UNSURE * ((best >> UNSURE_STRENGTH_BIT) | hasDoubtfulSupport(target));
  }

  private int hasDoubtfulSupport(int unit) {
    return ~sheet.firstSupporters[unit] >>> 31;
  }
}

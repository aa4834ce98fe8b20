package dev.diplomat.rules;

/**
 * Corrects a {@link Tally} where two units face each other: head to head, or as a supporter and the
 * unit against which it supports. No such pair depends on another, so their sequence does not
 * matter.
 */
final class FacingUnits {
  private FacingUnits() {}

  /** Fails if a unit has too many supports to count. */
  static boolean settle(Tally tally) {
    for (int i = 0; i < tally.facingCount; i++) {
      int from = PackedOrder.province(tally.facing[i]);
      int to = PackedOrder.target(tally.facing[i]);
      int occupant = tally.units[to];
      if (UnitBits.helps(occupant)) {
        if (withstands(tally, tally.facing[i]) && !tally.addSupport(tally.helpOf(to))) {
          return false;
        }
      } else if (UnitBits.movesTo(occupant, from)
          && ((tally.units[from] | occupant) & UnitBits.CROSSING) == 0) {
        fight(tally, from, to);
      }
    }
    return true;
  }

  /** An attack from the province into which the support goes cuts it only by dislodging. */
  private static boolean withstands(Tally tally, int attack) {
    boolean alone = ContenderCounts.contenders(tally.ladders, PackedOrder.target(attack), 0) == 2;
    return alone && tally.overpowers(attack, 0) == 0;
  }

  /** The loser of a head-to-head battle keeps nobody out of the winner's province. */
  private static void fight(Tally tally, int one, int other) {
    byte[] ladders = tally.ladders;
    if (ContenderCounts.isStopped(ladders, one) || ContenderCounts.isStopped(ladders, other)) {
      // It was noted from both sides.
      return;
    }
    int strong =
        ContenderCounts.supports(ladders, one) > ContenderCounts.supports(ladders, other)
            ? one
            : other;
    int weak = one ^ other ^ strong;
    int attack = PackedOrder.move(strong, Nodes.of(weak, Nodes.ARMY));
    if (tally.overpowers(attack, ContenderCounts.supports(ladders, weak)) != 0) {
      ContenderCounts.withdraw(ladders, weak, strong);
    } else {
      ContenderCounts.stop(ladders, strong);
    }
    ContenderCounts.stop(ladders, weak);
  }
}

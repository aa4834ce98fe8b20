package dev.diplomat.training.games;

import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.Situation;

/**
 * Makes and ends pacts by chance, in place of talk. That costs nothing, and since no power chooses
 * its friends, what follows a pact is what the pact is worth.
 */
final class ShiftingPeace {
  // The chances, in each movement phase, that a power turns on a friend.
  private static final double BREACH = 0.025;
  private static final double BREACH_IF_HEMMED_IN = 0.25;
  private static final double BREACH_WITH_LEADER = 0.3;

  /** A leader has this share of the centres that win. */
  private static final double LEADING = 0.75;

  /** After the first phase, peace is made this much as often. */
  private static final double LATER_PEACE = 0.12;

  private final int parties;
  private final SplitMix64 random;
  private double chanceOfPeace;
  private boolean begun;
  private Pacts pacts = Pacts.NONE;

  /** Only the {@code parties} make pacts: any two of them in the first phase with that chance. */
  ShiftingPeace(int parties, double chanceOfPeace, SplitMix64 random) {
    this.parties = parties;
    this.chanceOfPeace = chanceOfPeace;
    this.random = random;
  }

  Pacts pacts() {
    return pacts;
  }

  /** Goes on to a movement phase. A power that is stabbed keeps the peace for one phase more. */
  void shift(Situation situation) {
    Pacts before = pacts;
    for (int one = 0; one < situation.units.length; one++) {
      for (int other = 0; other < one && Situation.has(parties, one); other++) {
        boolean there = Situation.has(before.sparedBy(one), other);
        boolean back = Situation.has(before.sparedBy(other), one);
        if (there && back) {
          pacts =
              pacts.withSpared(
                  one, other, !random.chance(chanceOfBreach(situation, before, one, other)));
          pacts =
              pacts.withSpared(
                  other, one, !random.chance(chanceOfBreach(situation, before, other, one)));
        } else if (Situation.has(parties, other)) {
          boolean made = !there && !back && random.chance(chanceOfPeace);
          pacts = pacts.withPeace(one, other, made);
        }
      }
    }
    chanceOfPeace *= begun ? 1 : LATER_PEACE;
    begun = true;
  }

  private static double chanceOfBreach(Situation situation, Pacts pacts, int power, int friend) {
    if (situation.state.centerCount(friend)
        >= LEADING * situation.position.board().victoryCenters()) {
      return BREACH_WITH_LEADER;
    }
    return isHemmedIn(situation, pacts, power) ? BREACH_IF_HEMMED_IN : BREACH;
  }

  /** Whether no unit of a power is in or next to a centre that it may take. */
  private static boolean isHemmedIn(Situation situation, Pacts pacts, int power) {
    for (int center : situation.geography.centers) {
      int owner = situation.state.owner(center);
      if (situation.presence[center][power] > 0
          && owner != power
          && !Situation.has(pacts.sparedBy(power), owner)) {
        return false;
      }
    }
    return true;
  }
}

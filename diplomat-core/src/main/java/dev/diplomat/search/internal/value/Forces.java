package dev.diplomat.search.internal.value;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.ProvinceBits;

/**
 * Each power's units in an outcome, with the dislodged ones where they will likely go, and the sets
 * of provinces that they cover. It is refilled for each outcome.
 */
final class Forces {
  // Each power has four sets: where it stands, and where it has at least 1, 2 or 3 units near.
  private static final int STANDS = 0;
  private static final int ONE = 1;
  private static final int TWO = 2;
  private static final int THREE = 3;
  private static final int SETS = 4;

  private final Geography geography;
  private final ProvinceBits bits;
  private final int me;

  /** By power plus one: the province of its first unit. Empty provinces make the first list. */
  private final int[] first;

  /** By province: that of the power's next unit. */
  private final int[] next;

  private final int[] refuges;
  private final int[] refugePowers;
  private final long[] sets;
  private int refugeCount;

  /** The nodes of the own units, by province, and then the refuges. */
  final int[] ownNodes;

  int ownCount;
  int ownDislodged;
  int rivalCount;

  Forces(Geography geography, ProvinceBits bits, int me) {
    this.geography = geography;
    this.bits = bits;
    this.me = me;
    int size = geography.index.provinceCount();
    first = new int[geography.index.powerCount() + 1];
    next = new int[size];
    refuges = new int[size];
    refugePowers = new int[size];
    sets = new long[SETS * geography.index.powerCount()];
    ownNodes = new int[2 * size];
  }

  void list(KernelState outcome) {
    int[] heads = first;
    int[] links = next;
    int all = 0;
    for (int power = 1; power < heads.length; power++) {
      heads[power] = NONE;
      all += outcome.unitCount(power - 1);
    }
    // Linking has no branch to mispredict, and no address that waits for an earlier unit.
    for (int province = links.length - 1; province >= 0; province--) {
      int list = outcome.occupant(province) + 1;
      links[province] = heads[list];
      heads[list] = province;
    }
    int own = 0;
    for (int unit = heads[me + 1]; unit != NONE; unit = links[unit]) {
      ownNodes[own++] = outcome.unitNode(unit);
    }
    ownCount = own;
    listRefuges(outcome);
    ownDislodged = ownCount - own;
    rivalCount = all + refugeCount - ownCount;
  }

  private void listRefuges(KernelState outcome) {
    refugeCount = 0;
    for (int i = 0; i < outcome.dislodgedCount(); i++) {
      int refuge = geography.likelyRefuge(outcome, i);
      if (refuge != NONE) {
        refuges[refugeCount] = refuge;
        refugePowers[refugeCount++] = outcome.dislodgedPower(i);
        ownNodes[ownCount] = refuge;
        ownCount += outcome.dislodgedPower(i) == me ? 1 : 0;
      }
    }
  }

  /** Whether an own unit stands in or next to one of a word's provinces. */
  boolean touches(int word) {
    long near = 0;
    for (int unit = 0; unit < ownCount; unit++) {
      near |= bits.influence[word][ownNodes[unit]];
    }
    return near != 0;
  }

  /** Fills the sets for one word of the outcome last listed, and returns where any unit stands. */
  long cover(KernelState outcome, int word) {
    long[] influence = bits.influence[word];
    long[] footing = bits.footing[word];
    long occupied = 0;
    for (int power = 0; power < first.length - 1; power++) {
      long stands = 0;
      long one = 0;
      long two = 0;
      long three = 0;
      for (int unit = first[power + 1]; unit != NONE; unit = next[unit]) {
        int node = outcome.unitNode(unit);
        three |= two & influence[node];
        two |= one & influence[node];
        one |= influence[node];
        stands |= footing[node];
      }
      sets[SETS * power + STANDS] = stands;
      sets[SETS * power + ONE] = one;
      sets[SETS * power + TWO] = two;
      sets[SETS * power + THREE] = three;
      occupied |= stands;
    }
    for (int i = 0; i < refugeCount; i++) {
      int at = SETS * refugePowers[i];
      long near = influence[refuges[i]];
      sets[at + THREE] |= sets[at + TWO] & near;
      sets[at + TWO] |= sets[at + ONE] & near;
      sets[at + ONE] |= near;
      sets[at + STANDS] |= footing[refuges[i]];
      occupied |= footing[refuges[i]];
    }
    return occupied;
  }

  long stands(int power) {
    return sets[SETS * power + STANDS];
  }

  /** Where a power has at least so many units, from 1 to 3, in or next to the province. */
  long near(int power, int units) {
    return sets[SETS * power + units];
  }
}

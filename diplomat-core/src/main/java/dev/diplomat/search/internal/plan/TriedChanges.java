package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Arrays;

/** Remembers, by a hash and forgetfully, which changes to a plan have been tried. */
final class TriedChanges {
  private static final int SLOTS = 2048;

  /** In each, the upper half of a hash, and below it the number of the plan last changed so. */
  private final long[] slots = new long[SLOTS];

  private int planNumber;

  /** 0 for no change. */
  static long hash(int[] plan, int[] changed) {
    long hash = 0;
    for (int unit = 0; unit < plan.length; unit++) {
      if (plan[unit] != changed[unit]) {
        hash = SplitMix64.mix(hash + plan[unit], changed[unit]);
      }
    }
    return hash;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }

  /** Later changes are to another plan. Those tried so far still count as tried. */
  void changePlan() {
    planNumber++;
  }

  boolean wasTriedOnThisPlan(long hash) {
    return slots[(int) hash & (SLOTS - 1)] == entry(hash);
  }

  /** Whether there is a change, and it is new. */
  boolean add(long hash) {
    int slot = (int) hash & (SLOTS - 1);
    boolean isNew = hash != 0 && (slots[slot] ^ entry(hash)) >>> Integer.SIZE != 0;
    slots[slot] = entry(hash);
    return isNew;
  }

  private long entry(long hash) {
    return (hash >>> Integer.SIZE | 1) << Integer.SIZE | planNumber;
  }
}

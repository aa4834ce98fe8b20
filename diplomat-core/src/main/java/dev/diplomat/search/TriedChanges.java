package dev.diplomat.search;

import java.util.Arrays;

/** Remembers, by a hash and forgetfully, which changes to a plan have been tried. */
final class TriedChanges {
  private static final int SLOTS = 2048;

  private final int[] hashes = new int[SLOTS];

  void clear() {
    Arrays.fill(hashes, 0);
  }

  /** Whether there is a change, and it is new. */
  boolean add(int[] plan, int[] changed) {
    long hash = 0;
    for (int unit = 0; unit < plan.length; unit++) {
      if (plan[unit] != changed[unit]) {
        hash = Dice.mix(hash + plan[unit], changed[unit]);
      }
    }
    int slot = (int) hash & (SLOTS - 1);
    int check = (int) (hash >>> 32) | 1;
    boolean isNew = hash != 0 && hashes[slot] != check;
    hashes[slot] = check;
    return isNew;
  }
}

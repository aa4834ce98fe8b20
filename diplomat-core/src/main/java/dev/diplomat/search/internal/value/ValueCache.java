package dev.diplomat.search.internal.value;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.Evaluation;

/**
 * Remembers, forgetfully, what a scorer gave for outcomes. More than half of those in a climb have
 * come up before, since many changes to a plan change nothing in a given world.
 */
final class ValueCache implements Evaluation.Scorer {
  private static final int MOST_SLOTS = 2048;

  private final Evaluation.Scorer scorer;

  /** Pairs of a fingerprint and the bits of a value, so that both are in one cache line. */
  private final long[] slots;

  ValueCache(Evaluation.Scorer scorer, int outcomes) {
    this.scorer = scorer;
    slots = new long[2 * Math.min(MOST_SLOTS, 2 * Integer.highestOneBit(Math.max(1, outcomes)))];
  }

  @Override
  public double value(KernelState outcome) {
    long fingerprint = outcome.fingerprint();
    int slot = (int) fingerprint & (slots.length - 2);
    // No key is 0, which marks an empty slot.
    long key = fingerprint | 1;
    if (slots[slot] != key) {
      slots[slot + 1] = Double.doubleToRawLongBits(scorer.value(outcome));
      slots[slot] = key;
    }
    return Double.longBitsToDouble(slots[slot + 1]);
  }
}

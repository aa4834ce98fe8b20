package dev.diplomat.rules;

import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Random;

/** The terms whose sum makes {@link KernelState#fingerprint}. */
final class Fingerprints {
  /** Random's numbers are the same on every JVM, and so then are a search's results. */
  private static final long[] KEYS = new Random(1).longs(2 * BoardIndex.MOST_PROVINCES).toArray();

  private Fingerprints() {}

  static long ofPieces(short[] pieces, int provinces) {
    long sum = 0;
    for (int province = 0; province < provinces; province++) {
      sum += KEYS[province] * pieces[province];
    }
    return sum;
  }

  /** 0 for no owner. */
  static long ofOwner(int province, int power) {
    return KEYS[BoardIndex.MOST_PROVINCES + province] * (power - KernelState.NONE);
  }

  static long ofRecord(char[] records, int start, int length) {
    long sum = 0;
    for (int word = 0; word < length; word++) {
      sum += KEYS[word] * records[start + word];
    }
    return SplitMix64.scramble(sum);
  }
}

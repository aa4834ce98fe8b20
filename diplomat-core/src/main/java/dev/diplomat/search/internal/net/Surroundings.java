package dev.diplomat.search.internal.net;

import static dev.diplomat.search.internal.net.ValueNet.WORDS;

/**
 * Adds up the rows for who holds a centre and for the provinces around it, and remembers the sums,
 * forgetfully. Outcomes differ, but around any one centre the same few states keep coming back.
 */
final class Surroundings {
  private static final int MOST_SLOTS = 64;
  private static final int OUTCOMES_PER_SLOT = 8;
  private static final long SCATTER = 0x9e3779b97f4a7c15L;

  /** By slot, {@link ValueNet#WORDS} words each. */
  final long[] sums;

  private final PhaseInputs phase;
  private final OutcomeInputs inputs;
  private final long[] rows;

  /** How many each centre has: a power of two. */
  private final int slots;

  /** By slot: a hash of the state whose sum it holds. */
  private final long[] keys;

  Surroundings(PhaseInputs phase, OutcomeInputs inputs, long[] rows, int outcomes) {
    this.phase = phase;
    this.inputs = inputs;
    this.rows = rows;
    slots = Math.min(MOST_SLOTS, Integer.highestOneBit(Math.max(1, outcomes / OUTCOMES_PER_SLOT)));
    keys = new long[slots * phase.centers.length];
    sums = new long[keys.length * WORDS];
  }

  /** The slot with the sum for a centre, as listed for the phase, in the outcome last read. */
  int find(int listed) {
    int[] codes = inputs.codes;
    int holder = inputs.holderInput(listed);
    long key = holder;
    for (int place : phase.layout.places[phase.centers[listed]]) {
      key = 257 * key + codes[place];
    }
    int slot = listed * slots + ((int) ((key * SCATTER) >>> 48) & (slots - 1));
    if (keys[slot] != key) {
      keys[slot] = key;
      addUp(phase.centers[listed], holder, slot);
    }
    return slot;
  }

  private void addUp(int center, int holder, int slot) {
    int[] places = phase.layout.places[center];
    int[] firsts = phase.layout.placeInputs[center];
    int[] codes = inputs.codes;
    long[] all = rows;
    // Half a row at a time, so that the sums stay in registers.
    for (int half = 0; half < WORDS; half += WORDS / 2) {
      int row = holder * WORDS + half;
      long a = all[row];
      long b = all[row + 1];
      long c = all[row + 2];
      long d = all[row + 3];
      for (int i = 0; i < places.length; i++) {
        row = (firsts[i] + codes[places[i]]) * WORDS + half;
        a += all[row];
        b += all[row + 1];
        c += all[row + 2];
        d += all[row + 3];
      }
      int at = slot * WORDS + half;
      sums[at] = a;
      sums[at + 1] = b;
      sums[at + 2] = c;
      sums[at + 3] = d;
    }
  }
}

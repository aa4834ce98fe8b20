package dev.diplomat.search;

/** The SplitMix64 generator, written out so that no JVM can change what a seed gives. */
final class Dice {
  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private long state;

  Dice(long seed) {
    state = seed;
  }

  /** A seed for an independent stream. */
  static long mix(long seed, long stream) {
    return scramble(scramble(seed) + GOLDEN * (stream + 1));
  }

  private static long scramble(long bits) {
    long z = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }

  long next() {
    state += GOLDEN;
    return scramble(state);
  }

  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  double fraction() {
    return (next() >>> 11) * 0x1p-53;
  }

  boolean chance(double probability) {
    return fraction() < probability;
  }

  /** An index, drawn in proportion to weights that are given as running totals. */
  int pick(double[] totals) {
    double draw = fraction() * totals[totals.length - 1];
    int index = 0;
    while (index < totals.length - 1 && totals[index] <= draw) {
      index++;
    }
    return index;
  }

  int[] permutation(int length) {
    int[] items = new int[length];
    for (int i = 0; i < length; i++) {
      int j = below(i + 1);
      items[i] = items[j];
      items[j] = i;
    }
    return items;
  }
}

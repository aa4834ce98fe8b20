package dev.diplomat.rules.internal.random;

/**
 * Steele, Lea and Flood's SplitMix64 generator, written out so that no JVM can change what a seed
 * gives. An instance belongs to one thread.
 */
public final class SplitMix64 {
  /** What the state advances by: 2^64 divided by the golden ratio. */
  public static final long GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  /** A generator that starts from a seed. */
  public SplitMix64(long seed) {
    state = seed;
  }

  /** The generator's last step, after which every bit depends on every other. */
  public static long scramble(long bits) {
    long z = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }

  /** A seed for one of many independent streams. */
  public static long mix(long seed, long stream) {
    return scramble(scramble(seed) + GAMMA * (stream + 1));
  }

  /** The next 64 bits. */
  public long next() {
    state += GAMMA;
    return scramble(state);
  }

  /** A number from 0 up to a positive bound, which is left out. */
  public int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** A number from 0 up to 1, which is left out. */
  public double fraction() {
    return (next() >>> 11) * 0x1p-53;
  }

  /** True with the given probability. */
  public boolean chance(double probability) {
    return fraction() < probability;
  }

  /** An index, drawn in proportion to weights that are given as running totals. */
  public int pick(double[] totals) {
    double draw = fraction() * totals[totals.length - 1];
    int index = 0;
    while (index < totals.length - 1 && totals[index] <= draw) {
      index++;
    }
    return index;
  }

  /** The numbers below {@code length}, shuffled. */
  public int[] permutation(int length) {
    int[] items = new int[length];
    for (int i = 0; i < length; i++) {
      int j = below(i + 1);
      items[i] = items[j];
      items[j] = i;
    }
    return items;
  }
}

package dev.diplomat.search.internal.board;

import dev.diplomat.rules.BoardIndex;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Sets of provinces as bits, in words of 64, laid out for one power: first the centres, and then
 * the other provinces from the nearest to the farthest, so that later words can mostly be skipped.
 */
public final class ProvinceBits {
  public final int words;

  /** By word and node: the provinces that a unit there stands in or could move to. */
  public final long[][] influence;

  /** By word and node: the province that a unit there stands in. */
  public final long[][] footing;

  public final long[] centers;

  /** By power and word: the centres that it owns. */
  public final long[][] owned;

  private final Geography geography;
  private final int[] bits;

  ProvinceBits(Situation situation, int power) {
    geography = situation.geography;
    BoardIndex index = situation.index;
    words = (index.provinceCount() + Long.SIZE - 1) / Long.SIZE;
    bits = layOut(geography, situation.units[power]);
    influence = new long[words][index.nodeLimit()];
    footing = new long[words][index.nodeLimit()];
    for (int node : geography.nodes) {
      int own = bits[index.provinceOf(node)];
      footing[own >> 6][node] = 1L << own;
      influence[own >> 6][node] = 1L << own;
      for (int next : geography.steps[node]) {
        int bit = bits[index.provinceOf(next)];
        influence[bit >> 6][node] |= 1L << bit;
      }
    }
    centers = centersWhere(center -> true);
    owned = new long[index.powerCount()][];
    Arrays.setAll(owned, owner -> centersWhere(center -> situation.state.owner(center) == owner));
  }

  public long[] centersWhere(IntPredicate test) {
    long[] set = new long[words];
    for (int center : geography.centers) {
      set[bits[center] >> 6] |= test.test(center) ? 1L << bits[center] : 0;
    }
    return set;
  }

  private static int[] layOut(Geography geography, int[] units) {
    int size = geography.index.provinceCount();
    int[] byDistance = Arrays.copyOf(units, size);
    boolean[] listed = new boolean[size];
    Arrays.stream(units).forEach(province -> listed[province] = true);
    int count = units.length;
    for (int i = 0; i < count; i++) {
      for (int next : geography.borders[byDistance[i]]) {
        if (!listed[next]) {
          listed[next] = true;
          byDistance[count++] = next;
        }
      }
    }
    for (int province = 0; province < size; province++) {
      if (!listed[province]) {
        byDistance[count++] = province;
      }
    }
    int[] bits = new int[size];
    int center = 0;
    int other = geography.centers.length;
    for (int province : byDistance) {
      bits[province] = geography.index.isCenter(province) ? center++ : other++;
    }
    return bits;
  }
}

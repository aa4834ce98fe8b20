package dev.diplomat.search.internal.solve;

import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.List;

/** Compares sets of packed orders. */
public final class Plans {
  private Plans() {}

  /** Where a list has the same orders, in any sequence; -1 if nowhere. */
  public static int indexOf(List<int[]> plans, int[] plan) {
    int[] sorted = sorted(plan);
    return Iterables.indexOf(plans, other -> Arrays.equals(sorted(other), sorted));
  }

  private static int[] sorted(int[] plan) {
    return Arrays.stream(plan).sorted().toArray();
  }
}

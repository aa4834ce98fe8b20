package dev.diplomat.search.internal.solve;

import java.util.Arrays;

/** The options that a count of losses relied on, each with the rivals that were to take it. */
final class Reliance {
  private int[] options = new int[Long.SIZE];
  private long[] rivals = new long[Long.SIZE];
  private int size;

  /** Returns the rivals that it is given. */
  long note(int option, long those) {
    if (those != 0) {
      if (size == options.length) {
        options = Arrays.copyOf(options, 2 * size);
        rivals = Arrays.copyOf(rivals, 2 * size);
      }
      options[size] = option;
      rivals[size++] = those;
    }
    return those;
  }

  int size() {
    return size;
  }

  void truncate(int length) {
    size = length;
  }

  int option(int entry) {
    return options[entry];
  }

  long rivals(int entry) {
    return rivals[entry];
  }
}

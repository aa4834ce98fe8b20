package dev.diplomat.rules;

import java.util.Arrays;

/**
 * A board's borders in flat tables, for the {@link Tally} and for retreats. Each is found from an
 * order alone, so that the processor need not wait to learn what unit it was given to.
 */
final class Borders {
  /** The exits of a node whose province has more borders than they have bits. */
  static final char TOO_MANY_EXITS = 1;

  /** A slot that no unit has, and no empty province either. */
  private static final byte NO_SLOT = 6;

  /**
   * By node entered and province left: the slot from which that is one move. Where two coasts both
   * lead there, it has only one. Its length is a power of two.
   */
  final byte[] origins;

  /** By province reached and province: a bit for each slot that reaches it. A power of two long. */
  final byte[] reachingSlots;

  /** By node: a bit for the number of each border that a unit there can cross. */
  final char[] exits;

  /** Two for each province: its first 16 neighbours, a byte each. */
  final long[] neighbors;

  /** More than any border's number. */
  final int limit;

  private final int size;
  private final byte[] numbers;

  /** The arguments are the tables of the same names in {@link BoardIndex}. */
  Borders(int[][] steps, int[][] stepProvinces, int[][] touching) {
    size = touching.length;
    numbers = new byte[size * size];
    neighbors = new long[2 * size];
    for (int from = 0; from < size; from++) {
      for (int i = 0; i < touching[from].length; i++) {
        numbers[from * size + touching[from][i]] = (byte) (i + 1);
        if (i < 2 * Long.BYTES) {
          neighbors[2 * from + i / Long.BYTES] |=
              (long) touching[from][i] << (Byte.SIZE * (i % Long.BYTES));
        }
      }
    }
    limit = 1 + Arrays.stream(touching).mapToInt(next -> next.length).max().orElse(0);
    origins = new byte[powerOfTwoFrom(steps.length * size)];
    Arrays.fill(origins, NO_SLOT);
    reachingSlots = new byte[powerOfTwoFrom(size * size)];
    exits = new char[steps.length];
    for (int node = 0; node < steps.length; node++) {
      int from = Nodes.province(node);
      for (int toNode : steps[node]) {
        origins[toNode * size + from] = (byte) Nodes.slot(node);
      }
      for (int to : stepProvinces[node]) {
        reachingSlots[to * size + from] |= (byte) (1 << Nodes.slot(node));
        exits[node] |= (char) (1 << number(from, to));
      }
      exits[node] = touching[from].length < Character.SIZE ? exits[node] : TOO_MANY_EXITS;
    }
  }

  /** The compiler checks no bounds where an index is masked by such a length, less one. */
  static int powerOfTwoFrom(int length) {
    return Integer.highestOneBit(2 * length - 1);
  }

  /** The borders of a province are numbered from 1. Two provinces that do not meet have 0. */
  int number(int from, int to) {
    return to < size ? Byte.toUnsignedInt(numbers[from * size + to]) : 0;
  }
}

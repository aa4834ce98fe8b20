package dev.diplomat.rules;

import java.util.Arrays;

/**
 * Reads and writes a table with a ladder of eight bytes for each province. Rung {@code n} counts
 * the units that contend for the province with at least {@code n} supports, so a contender is the
 * strongest if it is alone on its rung. The last byte counts the supports of the unit there.
 *
 * <p>Only the lowest byte of a province is read, so an order will do for its own.
 */
final class ContenderCounts {
  static final int MOST_SUPPORTS = 5;

  private static final int HEIGHT = 8;
  private static final byte EMPTY_RUNG = MOST_SUPPORTS + 1;
  private static final int OWN_SUPPORTS = HEIGHT - 1;

  /** Above the supports: how many of them come from the power whose unit is attacked. */
  private static final int VICTIM_SHIFT = 4;

  private static final byte[] BLANK = create();

  private ContenderCounts() {}

  static byte[] create() {
    return new byte[HEIGHT * BoardIndex.MOST_PROVINCES];
  }

  static void clear(byte[] ladders, int provinces) {
    System.arraycopy(BLANK, 0, ladders, 0, HEIGHT * provinces);
  }

  static byte[] copyOf(byte[] ladders, int provinces) {
    return Arrays.copyOf(ladders, HEIGHT * provinces);
  }

  private static int at(byte[] ladders, int province, int rung) {
    return (province << 3 | rung) & (ladders.length - 1);
  }

  static int contenders(byte[] ladders, int province, int supports) {
    return ladders[at(ladders, province, supports)];
  }

  /** A unit contends for a province: it moves there, or stays there. */
  static void enter(byte[] ladders, int province) {
    ladders[at(ladders, province, 0)]++;
  }

  /** A unit contends no longer. */
  static void withdraw(byte[] ladders, int unit, int province) {
    for (int rung = supports(ladders, unit); rung >= 0; rung--) {
      ladders[at(ladders, province, rung)]--;
    }
  }

  /** A mover is the strongest no longer, but still keeps others out. */
  static void stop(byte[] ladders, int mover) {
    ladders[at(ladders, mover, OWN_SUPPORTS)] = EMPTY_RUNG;
  }

  static boolean isStopped(byte[] ladders, int mover) {
    return supports(ladders, mover) == EMPTY_RUNG;
  }

  /**
   * Gives a contender a support, if {@code given} is 1 and not 0.
   *
   * @param strangeness {@link UnitBits#strangeness} of the supporter and the unit in the province
   */
  static void support(byte[] ladders, int unit, int province, int strangeness, int given) {
    int rung = supports(ladders, unit) + 1;
    int gain = 1 | ((strangeness - 1) >> VICTIM_SHIFT & 1 << VICTIM_SHIFT);
    ladders[at(ladders, unit, OWN_SUPPORTS)] += (byte) (gain & -given);
    ladders[at(ladders, province, rung)] += (byte) given;
  }

  static int supports(byte[] ladders, int unit) {
    return ladders[at(ladders, unit, OWN_SUPPORTS)] & (HEIGHT - 1);
  }

  /** No power helps to dislodge its own unit. */
  static int supportsAgainstOccupant(byte[] ladders, int mover) {
    return supports(ladders, mover) - (ladders[at(ladders, mover, OWN_SUPPORTS)] >> VICTIM_SHIFT);
  }

  /** -1 if a mover is stronger than all others that contend for its target, or else 0. */
  static int leads(byte[] ladders, int mover, int target) {
    return ((contenders(ladders, target, supports(ladders, mover)) ^ 1) - 1) >> 31;
  }
}

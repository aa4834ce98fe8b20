package dev.diplomat.search.internal.net;

/**
 * Numbers the states in which a power can see a province: who stands there, how many of its units
 * and of one rival's are in or next to it, whether a second rival is, and whether it is its centre.
 */
final class PlaceCodes {
  // A raw state is a set of bits. Each count, from 0 to 3, takes two.
  static final int OWN_COUNT = 0;
  static final int RIVAL_COUNT = 2;
  static final int SECOND_RIVAL = 4;
  static final int OWNED = 1 << 5;
  static final int OWN_UNIT = 1 << 6;
  static final int RIVAL_UNIT = 3 << 6;

  /** Added to {@link #OWN_UNIT} or {@link #RIVAL_UNIT}. */
  static final int FLEET = 1 << 6;

  static final int RAW_LIMIT = 5 << 6;

  /** How many codes a province without a centre has. A centre has twice as many. */
  static final int COUNT = 100;

  /** How many coarse codes there are for a province without a centre. */
  static final int COARSE_COUNT = 45;

  /** By raw state: its code. States that cannot arise have none of their own. */
  static final short[] OF_RAW = new short[RAW_LIMIT];

  /** By code: one that counts units only up to two, and ignores a second rival. */
  static final short[] COARSE = new short[2 * COUNT];

  static {
    int code = 0;
    for (int raw = 0; raw < RAW_LIMIT; raw++) {
      int unit = raw >> 6;
      int own = raw >> OWN_COUNT & 3;
      int rivals = raw >> RIVAL_COUNT & 3;
      boolean second = (raw >> SECOND_RIVAL & 1) != 0;
      if ((raw & OWNED) != 0) {
        OF_RAW[raw] = (short) (OF_RAW[raw - OWNED] + COUNT);
      } else if (second && rivals == 3) {
        OF_RAW[raw] = OF_RAW[raw - (1 << SECOND_RIVAL)];
      } else if ((unit == 0 || (unit < 3 ? own : rivals) > 0) && (!second || rivals > 0)) {
        COARSE[code] = (short) (9 * unit + 3 * Math.min(2, own) + Math.min(2, rivals));
        COARSE[code + COUNT] = (short) (COARSE[code] + COARSE_COUNT);
        OF_RAW[raw] = (short) code++;
      }
    }
  }

  private PlaceCodes() {}
}

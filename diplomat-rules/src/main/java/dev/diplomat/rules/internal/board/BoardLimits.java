package dev.diplomat.rules.internal.board;

/** How large a board may be: the kernel packs a province into 8 bits, and a power into 5. */
public final class BoardLimits {
  /** Passable provinces. */
  public static final int MOST_PROVINCES = 256;

  public static final int MOST_POWERS = 32;

  private BoardLimits() {}
}

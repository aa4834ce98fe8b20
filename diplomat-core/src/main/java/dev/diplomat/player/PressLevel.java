package dev.diplomat.player;

import java.util.OptionalInt;

/** What may be said in a game: nothing, what a level of DAIDE can say, or anything. */
public final class PressLevel {
  /** No messages at all: DAIDE's level 0. */
  public static final PressLevel NONE = new PressLevel(0);

  /** All of the language, whether or not DAIDE can say it. */
  public static final PressLevel UNRESTRICTED = new PressLevel(-1);

  private static final int FREE_TEXT = 8000;

  private final int level;

  private PressLevel(int level) {
    this.level = level;
  }

  /**
   * Only what {@link dev.diplomat.language.Daide} can write at this level, from 0 to 8000: 10 for
   * peace and alliances, 20 for orders and demilitarised zones, and so on. DAIDE has no message
   * numbers, so an answer must quote what it answers.
   */
  public static PressLevel daide(int level) {
    if (level < 0 || level > FREE_TEXT) {
      throw new IllegalArgumentException("a DAIDE level is from 0 to 8000, not " + level);
    }
    return level == 0 ? NONE : new PressLevel(level);
  }

  /** Whether any message may be sent. */
  public boolean allowsTalk() {
    return level != 0;
  }

  /** The DAIDE level; empty if press is {@linkplain #UNRESTRICTED unrestricted}. */
  public OptionalInt daideLevel() {
    return level < 0 ? OptionalInt.empty() : OptionalInt.of(level);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PressLevel that && level == that.level;
  }

  @Override
  public int hashCode() {
    return level;
  }

  @Override
  public String toString() {
    return level < 0 ? "unrestricted press" : level == 0 ? "no press" : "DAIDE level " + level;
  }
}

package dev.diplomat.rules;

import dev.diplomat.rules.internal.names.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A moment at which orders are due, named like {@code S1901M}, {@code F1901R} or {@code W1901A}.
 *
 * @param year from 0 to 999,999
 * @param season spring or fall for movement and retreats, winter for adjustments
 * @param kind which orders are due
 */
public record Phase(int year, Season season, Kind kind) implements Comparable<Phase> {
  private static final int LAST_YEAR = 999_999;
  private static final Pattern NAME = Pattern.compile("([SFW])(\\d{1,6})([MRA])");
  private static final Comparator<Phase> IN_TIME =
      Comparator.comparingInt(Phase::year).thenComparing(Phase::season).thenComparing(Phase::kind);

  /** Which orders are due. */
  public enum Kind {
    /** Holds, moves, supports and convoys. */
    MOVEMENT,
    /** Retreats and disbands of dislodged units. */
    RETREAT,
    /** Builds and disbands. */
    ADJUSTMENT
  }

  /** Refuses a phase that no year has. */
  public Phase {
    Objects.requireNonNull(season, "season");
    Objects.requireNonNull(kind, "kind");
    if (year < 0 || year > LAST_YEAR) {
      throw new IllegalArgumentException("year " + year + " is not from 0 to " + LAST_YEAR);
    }
    if ((season == Season.WINTER) != (kind == Kind.ADJUSTMENT)) {
      throw new IllegalArgumentException(
          season + " has no " + kind + " phase: adjustments, and nothing else, are in winter");
    }
  }

  /** The spring movement phase of a year. */
  public static Phase spring(int year) {
    return new Phase(year, Season.SPRING, Kind.MOVEMENT);
  }

  /** The fall movement phase of a year. */
  public static Phase fall(int year) {
    return new Phase(year, Season.FALL, Kind.MOVEMENT);
  }

  /** The adjustment phase of a year. */
  public static Phase winter(int year) {
    return new Phase(year, Season.WINTER, Kind.ADJUSTMENT);
  }

  /** Reads what {@link #toString} writes, in any case. */
  public static Phase of(String name) {
    Matcher parts = NAME.matcher(name.strip().toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          Identifiers.quote(name) + " is no phase: write it like S1901M, F1901R or W1901A");
    }
    return new Phase(
        Integer.parseInt(parts.group(2)),
        List.of(Season.SPRING, Season.FALL, Season.WINTER).get("SFW".indexOf(parts.group(1))),
        List.of(Kind.MOVEMENT, Kind.RETREAT, Kind.ADJUSTMENT).get("MRA".indexOf(parts.group(3))));
  }

  /** Whether this is a movement phase, the kind before which powers talk. */
  public boolean isMovement() {
    return kind == Kind.MOVEMENT;
  }

  /** The name as prose has it: "Spring 1901", "Fall 1901 retreats", "Winter 1901". */
  public String displayName() {
    String name = season.name().charAt(0) + season.name().substring(1).toLowerCase(Locale.ROOT);
    return name + " " + year + (kind == Kind.RETREAT ? " retreats" : "");
  }

  @Override
  public int compareTo(Phase other) {
    return IN_TIME.compare(this, other);
  }

  @Override
  public String toString() {
    return season.name().substring(0, 1) + year + kind.name().charAt(0);
  }
}

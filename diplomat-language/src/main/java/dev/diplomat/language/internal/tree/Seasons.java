package dev.diplomat.language.internal.tree;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Season;

/** The five phases of a year, numbered from spring movement (0) to winter (4), as in DAIDE. */
public final class Seasons {
  private Seasons() {}

  public static Phase of(int index, int year) {
    return index == 4
        ? Phase.winter(year)
        : new Phase(
            year,
            index < 2 ? Season.SPRING : Season.FALL,
            index % 2 == 0 ? Phase.Kind.MOVEMENT : Phase.Kind.RETREAT);
  }

  public static int index(Phase phase) {
    int retreat = phase.kind() == Phase.Kind.RETREAT ? 1 : 0;
    return switch (phase.season()) {
      case SPRING -> retreat;
      case FALL -> 2 + retreat;
      case WINTER -> 4;
    };
  }

  /** The first phase of a kind, from the given one on. */
  public static Phase first(Phase.Kind kind, Phase from) {
    Phase phase = from;
    while (phase.kind() != kind) {
      phase = next(phase);
    }
    return phase;
  }

  public static Phase next(Phase phase) {
    int index = index(phase) + 1;
    return of(index % 5, phase.year() + index / 5);
  }
}

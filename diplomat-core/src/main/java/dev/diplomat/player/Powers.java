package dev.diplomat.player;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.Objects;

/** The one wording for a power that a board lacks. */
final class Powers {
  private Powers() {}

  static Power on(Board board, Power power) {
    if (!board.powers().contains(Objects.requireNonNull(power, "power"))) {
      throw new IllegalArgumentException(
          "the board " + board + " has no power " + power + ": it has " + board.powers());
    }
    return power;
  }
}

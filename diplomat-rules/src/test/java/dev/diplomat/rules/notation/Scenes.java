package dev.diplomat.rules.notation;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.RUSSIA;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;

/** Positions in which to read orders. */
final class Scenes {
  private Scenes() {}

  /** French units, and Russian ones in lower case: "A PAR+a war". */
  static Position movement(String units) {
    Position.Builder position = Position.builder(Board.standard());
    for (String unit : units.split("\\+", -1)) {
      position.units(Character.isUpperCase(unit.charAt(0)) ? FRANCE : RUSSIA, unit);
    }
    return position.build();
  }

  /** A French unit is dislodged, and may go anywhere. */
  static Position retreat(String text) {
    Unit unit = Unit.of(FRANCE, text);
    return Position.builder(Board.standard())
        .phase(Phase.of("S1901R"))
        .unit(new Unit(RUSSIA, unit.type(), unit.location()))
        .dislodged(unit, Board.standard().neighbors(unit.type(), unit.location()))
        .build();
  }

  /** Russia may build in all its homes; France must remove A PAR or F SPA/NC. */
  static Position winter() {
    return Position.builder(Board.standard())
        .phase(Phase.winter(1901))
        .centers(RUSSIA, "MOS", "SEV", "STP", "WAR")
        .centers(FRANCE, "PAR")
        .units(FRANCE, "A PAR", "F SPA/NC")
        .build();
  }
}

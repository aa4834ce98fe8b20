package dev.diplomat.language;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.util.List;

/** The position in which the tests of free text talk. */
final class TalkScenes {
  static final Position SPRING_1902 =
      Position.builder(Board.standard())
          .phase(Phase.spring(1902))
          .units(FRANCE, "A PIC", "A BUR", "F BRE", "F MAO", "A MAR")
          .centers(FRANCE, "PAR", "BRE", "MAR", "SPA", "POR")
          .units(ENGLAND, "F NTH", "F LON", "A NWY", "A YOR")
          .centers(ENGLAND, "LON", "EDI", "LVP", "NWY")
          .units(GERMANY, "A MUN", "A RUH", "A HOL", "F DEN", "F KIE")
          .centers(GERMANY, "MUN", "KIE", "BER", "HOL", "DEN")
          .units(ITALY, "A VEN", "A TUN", "F ION", "F NAP")
          .centers(ITALY, "VEN", "ROM", "NAP", "TUN")
          .units(AUSTRIA, "A VIE", "A TRI", "A SER", "F GRE", "A BUD")
          .centers(AUSTRIA, "VIE", "TRI", "BUD", "SER", "GRE")
          .units(RUSSIA, "F SWE", "A STP", "A WAR", "A UKR", "F SEV", "A RUM")
          .centers(RUSSIA, "MOS", "STP", "WAR", "SEV", "RUM", "SWE")
          .units(TURKEY, "A BUL", "F CON", "F ANK", "F SMY")
          .centers(TURKEY, "CON", "ANK", "SMY", "BUL")
          .build();

  static final TalkContext FRANCE_TO_ENGLAND = TalkContext.of(SPRING_1902, FRANCE, ENGLAND);

  private TalkScenes() {}

  static Body formal(String text) {
    return English.of(SPRING_1902).read(text);
  }

  /** What the standard interpreter takes as more likely than not. */
  static List<Body> read(String text, TalkContext context) {
    return Interpreter.standard().read(text, context).stream()
        .filter(reading -> reading.confidence() >= Reading.LIKELY)
        .map(Reading::body)
        .toList();
  }
}

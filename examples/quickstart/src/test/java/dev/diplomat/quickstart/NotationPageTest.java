package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NotationPageTest {
  @Test
  void everySpellingInTheTableIsReadAsItsRowSays() throws IOException {
    Position position =
        Position.builder(Board.standard())
            .units(FRANCE, "A PAR", "A MAR", "A GAS", "A LON", "F MAO", "F NTH")
            .centers(RUSSIA, "STP")
            .build();
    Position retreat =
        Position.builder(Board.standard())
            .phase(Phase.of("S1901R"))
            .dislodged(Unit.army(FRANCE, "GAL"), List.of(Location.of("BOH")))
            .build();
    Position winter = position.toBuilder().phase(Phase.winter(1901)).build();
    List<String> rows =
        Files.readAllLines(Path.of("../../docs/notation.md")).stream()
            .filter(line -> line.matches("\\| `[AFW].*"))
            .toList();
    assertThat(rows).hasSizeGreaterThan(10);
    for (String row : rows) {
      List<String> spellings =
          Pattern.compile("`(.*?)`").matcher(row).results().map(it -> it.group(1)).toList();
      Position scene = row.contains("GAL") ? retreat : row.contains("uild") ? winter : position;
      assertThat(spellings)
          .map(text -> scene.parseOrder(text).toString())
          .containsOnly(spellings.get(0));
    }
  }
}

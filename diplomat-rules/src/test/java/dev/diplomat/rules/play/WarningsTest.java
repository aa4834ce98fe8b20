package dev.diplomat.rules.play;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.OrderWarning;
import dev.diplomat.rules.OrderWarning.Kind;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarningsTest {
  private final Position position =
      Position.builder(Board.standard())
          .units(ENGLAND, "A LON", "F NTH")
          .units(FRANCE, "A PIC")
          .build();

  private static List<Kind> kinds(Position position, String... orders) {
    return Adjudicator.warnings(
            position, ENGLAND, Arrays.stream(orders).map(position::parseOrder).toList())
        .stream()
        .map(OrderWarning::kind)
        .toList();
  }

  @Test
  void soundOrdersGetNoWarningEvenIfTheyRelyOnOthers() {
    assertThat(kinds(position, "A LON - BEL", "F NTH C A LON - BEL")).isEmpty();
    assertThat(kinds(position, "A LON H", "F NTH S A PIC - BEL")).isEmpty();
  }

  @Test
  void slipsInMovementAreNamed() {
    assertThat(kinds(position, "A LON - WAL", "F NTH C A LON - BEL"))
        .containsExactly(Kind.UNUSED_CONVOY);
    assertThat(kinds(position, "A LON - BEL", "F NTH H")).containsExactly(Kind.MISSING_CONVOY);
    assertThat(kinds(position, "A LON - WAL", "F NTH S A LON"))
        .containsExactly(Kind.UNMATCHED_SUPPORT);
    assertThat(kinds(position, "A LON - YOR", "F NTH - YOR"))
        .containsExactly(Kind.SELF_BOUNCE, Kind.SELF_BOUNCE);
    assertThat(kinds(position, "A LON H", "A PIC H"))
        .containsExactly(Kind.ILLEGAL, Kind.MISSING_ORDER);
  }

  @Test
  void buildsAreCounted() {
    Position winter =
        Position.builder(Board.standard())
            .phase(Phase.winter(1901))
            .centers(ENGLAND, "LON", "EDI")
            .units(ENGLAND, "F NTH")
            .build();
    assertThat(kinds(winter)).containsExactly(Kind.UNUSED_BUILD);
    assertThat(
            Adjudicator.warnings(
                winter,
                ENGLAND,
                List.of(winter.parseOrder("A LON B"), winter.parseOrder("F EDI B"))))
        .map(OrderWarning::message)
        .containsExactly("F EDI B: illegal: too many builds: ENGLAND has 1");
  }
}

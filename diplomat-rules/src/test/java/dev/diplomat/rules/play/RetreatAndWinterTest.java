package dev.diplomat.rules.play;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static dev.diplomat.rules.play.Scene.at;
import static dev.diplomat.rules.play.Scene.play;
import static dev.diplomat.rules.play.Scene.sentences;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetreatAndWinterTest {
  private final Position twoDislodged =
      new Scene()
          .with(FRANCE, "A BUR H", "A SPA H")
          .with(GERMANY, "A MUN - BUR", "A RUH S A MUN - BUR", "A BEL - PIC")
          .with(ENGLAND, "A POR - SPA", "F MAO S A POR - SPA", "F ENG - PIC")
          .play()
          .after();

  private static Position.Builder winter() {
    return Position.builder(Board.standard()).phase(Phase.winter(1903));
  }

  @Test
  void noRetreatLeadsToTheAttackerOrIntoAStandoff() {
    assertThat(twoDislodged.retreats(Unit.army(FRANCE, "BUR")))
        .map(Location::toString)
        .containsExactly("GAS", "MAR", "PAR");
    assertThat(at(play(twoDislodged, "A BUR R PIC"), "BUR").reason())
        .contains("standoff", "[GAS, MAR, PAR]");
  }

  @Test
  void retreatsToOnePlaceDestroyBothUnits() {
    Adjudication phase = play(twoDislodged, "A BUR R GAS", "A SPA R GAS");
    assertThat(at(phase, "BUR").reason()).isEqualTo("bounced with A SPA R GAS, and disbanded");
    assertThat(phase.after().units(FRANCE)).isEmpty();
  }

  @Test
  void aUnitWithoutARetreatOrderDisbands() {
    Adjudication phase = play(twoDislodged, "A BUR R PAR");
    assertThat(phase.after().units(FRANCE)).containsExactly(Unit.army(FRANCE, "PAR"));
    assertThat(at(phase, "SPA").isDefault()).isTrue();
  }

  @Test
  void centresChangeHandsInTheFallAlone() {
    Position fall = play(Board.standard().start(), "A MAR - SPA").after();
    assertThat(fall.owner(Province.of("SPA"))).isEmpty();
    Position winter = play(fall).after();
    assertThat(winter.owner(Province.of("SPA"))).contains(FRANCE);
    assertThat(winter.adjustment(FRANCE)).isEqualTo(1);
    assertThat(winter.legalOrders())
        .map(Order::toString)
        .containsExactly("A MAR B", "F MAR B", "WAIVE");
  }

  @Test
  void aWinterWithNothingToDoIsSkipped() {
    assertThat(play(play(Board.standard().start()).after()).after().phase())
        .isEqualTo(Phase.spring(1902));
  }

  @Test
  void waivingABuildThatHasNoRoomCostsNoneThatHas() {
    Position position =
        winter().centers(FRANCE, "PAR", "SPA", "POR").units(FRANCE, "A GAS").build();
    Order build = Order.build(Unit.army(FRANCE, "PAR"));
    Order waive = Order.waive(FRANCE);
    assertThat(Adjudicator.adjudicate(position, List.of(waive, build)).after().units()).hasSize(2);
    assertThat(Adjudicator.adjudicate(position, List.of(waive, waive, build)).after().units())
        .hasSize(1);
  }

  @Test
  void theFirstLegalBuildsCount() {
    Position position =
        winter()
            .centers(RUSSIA, "MOS", "STP", "WAR", "SWE")
            .units(RUSSIA, "A FIN", "A UKR")
            .build();
    List<Order> orders =
        List.of("F MOS", "A SWE", "A SEV", "F STP", "F STP/NC", "A STP", "A WAR", "A MOS").stream()
            .map(unit -> Order.build(Unit.of(RUSSIA, unit)))
            .toList();
    assertThat(sentences(Adjudicator.adjudicate(position, orders)))
        .containsExactly(
            "F MOS B: illegal: no fleet can stand in MOS",
            "A SWE B: illegal: SWE is no home centre of RUSSIA",
            "A SEV B: illegal: RUSSIA does not own SEV",
            "F STP B: illegal: a fleet there must be built in one of [STP/NC, STP/SC]",
            "F STP/NC B: built",
            "A STP B: illegal: an earlier order has dealt with STP",
            "A WAR B: built",
            "A MOS B: illegal: too many builds: RUSSIA has 2");
  }

  @Test
  void civilDisorderTakesTheFarthestThenFleetsThenByName() {
    Position position =
        winter().centers(AUSTRIA, "VIE").units(AUSTRIA, "A MOS", "F TRI", "A BOH", "A GAL").build();
    assertThat(play(position).after().units()).containsExactly(Unit.army(AUSTRIA, "GAL"));
    assertThat(play(position).results()).hasSize(3).allMatch(OrderResult::isDefault);
    assertThat(play(position, "A GAL D", "A BOH D").after().units())
        .containsExactly(Unit.fleet(AUSTRIA, "TRI"));
  }

  @Test
  void eighteenCentresWinAndTheGameStaysWon() {
    Board board = Board.standard();
    Position.Builder builder =
        Position.builder(board).phase(Phase.fall(1912)).units(TURKEY, "A ALB");
    board.centers().stream()
        .filter(center -> !center.id().equals("TRI"))
        .limit(17)
        .forEach(center -> builder.center(TURKEY, center));
    assertThat(play(builder.build()).after().winner()).isEmpty();
    Position won = play(builder.build(), "A ALB - TRI").after();
    assertThat(won.winner()).contains(TURKEY);
    assertThat(won.legalOrders()).isEmpty();
    Adjudication later =
        Adjudicator.adjudicate(won, List.of(Order.build(Unit.army(TURKEY, "ANK"))));
    assertThat(later.after()).isEqualTo(won);
    assertThat(sentences(later)).containsExactly("A ANK B: illegal: the game is over");
  }
}

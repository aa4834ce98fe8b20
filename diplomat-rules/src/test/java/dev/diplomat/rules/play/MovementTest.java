package dev.diplomat.rules.play;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static dev.diplomat.rules.play.Scene.at;
import static dev.diplomat.rules.play.Scene.sentences;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovementTest {
  @Test
  void equalMovesBounceAndNameEachOther() {
    Adjudication phase =
        new Scene().with(ENGLAND, "F NTH - BEL").with(FRANCE, "A PIC - BEL").play();
    assertThat(at(phase, "PIC").reason()).isEqualTo("bounced with F NTH - BEL, 1 against 1");
    assertThat(at(phase, "NTH").culprit()).contains(at(phase, "PIC").order());
    assertThat(phase.after().units()).isEqualTo(phase.before().units());
  }

  @Test
  void aSupportedAttackDislodges() {
    Adjudication phase =
        new Scene()
            .with(FRANCE, "A BUR H")
            .with(GERMANY, "A MUN - BUR", "A RUH S A MUN - BUR")
            .play();
    assertThat(sentences(phase))
        .containsExactly(
            "A BUR H: dislodged by A MUN - BUR, 1 against 2",
            "A MUN - BUR: moved, dislodging A BUR H, 2 against 1",
            "A RUH S A MUN - BUR: support given");
    assertThat(phase.after().retreats(Unit.army(FRANCE, "BUR")))
        .map(Location::toString)
        .containsExactly("BEL", "GAS", "MAR", "PAR", "PIC");
  }

  @Test
  void anAttackFromTheSideCutsSupport() {
    Adjudication phase =
        new Scene()
            .with(FRANCE, "A BUR S A PIC - BEL", "A PIC - BEL")
            .with(GERMANY, "A MUN - BUR", "A BEL H")
            .play();
    assertThat(at(phase, "BUR").reason()).isEqualTo("support cut by A MUN - BUR");
    assertThat(at(phase, "PIC").outcome()).isEqualTo(Outcome.BOUNCED);
  }

  @Test
  void theUnitAttackedCutsTheSupportOnlyByDislodgingIt() {
    Scene scene = new Scene().with(FRANCE, "A BUR S A PIC - BEL", "A PIC - BEL");
    assertThat(at(scene.with(GERMANY, "A BEL - BUR").play(), "BUR").outcome())
        .isEqualTo(Outcome.SUPPORTED);
    OrderResult cut = at(scene.with(ITALY, "A MAR S A BEL - BUR").play(), "BUR");
    assertThat(cut.reason()).isEqualTo("support cut by A BEL - BUR; dislodged by A BEL - BUR");
  }

  @Test
  void aMovingUnitGetsNoHoldSupport() {
    Adjudication phase = new Scene().with(RUSSIA, "A WAR - GAL", "A MOS S A WAR").play();
    assertThat(at(phase, "MOS").outcome()).isEqualTo(Outcome.VOID);
    assertThat(at(phase, "MOS").reason()).startsWith("a moving unit gets no hold support");
  }

  @Test
  void aPowerNeitherDislodgesItsOwnUnitNorHelpsTo() {
    Adjudication own =
        new Scene().with(TURKEY, "A ANK H", "A SMY - ANK", "A ARM S A SMY - ANK").play();
    assertThat(at(own, "SMY").reason()).contains("cannot dislodge its own unit");
    Adjudication helped =
        new Scene()
            .with(TURKEY, "A ANK H", "A SMY S A ARM - ANK")
            .with(RUSSIA, "A ARM - ANK")
            .play();
    assertThat(at(helped, "ARM").reason())
        .contains("1 against 1", "does not count against its own unit");
  }

  @Test
  void aCircleMovesUnlessOneLinkIsStopped() {
    Scene circle = new Scene().with(AUSTRIA, "A VIE - BUD", "A BUD - TRI", "A TRI - VIE");
    assertThat(circle.play().results()).allMatch(OrderResult::succeeded);
    assertThat(circle.with(ITALY, "A VEN - TRI").play().results())
        .noneMatch(OrderResult::succeeded);
  }

  @Test
  void unitsSwapOnlyByConvoy() {
    assertThat(
            new Scene().with(FRANCE, "A PIC - BEL").with(GERMANY, "A BEL - PIC").play().results())
        .noneMatch(OrderResult::succeeded);
    Adjudication swap =
        new Scene()
            .with(FRANCE, "A PIC - BEL", "F ENG C A PIC - BEL")
            .with(GERMANY, "A BEL - PIC")
            .play();
    assertThat(swap.results()).allMatch(OrderResult::succeeded);
    assertThat(swap.effectiveOrders()).map(Order::toString).contains("A PIC - BEL VIA");
  }

  @Test
  void aForeignConvoyDoesNotKidnapAnArmy() {
    Adjudication phase =
        new Scene()
            .with(FRANCE, "A PIC - BEL")
            .with(ENGLAND, "F ENG C A PIC - BEL")
            .with(GERMANY, "A BEL - PIC")
            .play();
    assertThat(at(phase, "PIC").outcome()).isEqualTo(Outcome.BOUNCED);
    assertThat(at(phase, "ENG").reason()).startsWith("the army went by land");
  }

  @Test
  void aConvoySurvivesWhileOneRouteDoes() {
    String[] attack = {"F ADR - ION", "F GRE S F ADR - ION"};
    Adjudication two =
        new Scene()
            .with(ITALY, "A NAP - TUN", "F ION C A NAP - TUN", "F TYS C A NAP - TUN")
            .with(AUSTRIA, attack)
            .play();
    assertThat(at(two, "NAP").reason()).isEqualTo("moved by convoy");
    Adjudication one =
        new Scene().with(ITALY, "A NAP - TUN", "F ION C A NAP - TUN").with(AUSTRIA, attack).play();
    assertThat(at(one, "NAP").reason()).isEqualTo("convoy disrupted by F ADR - ION");
    assertThat(at(one, "ION").outcome()).isEqualTo(Outcome.DISLODGED);
  }

  @Test
  void anArmyThatNobodyCarriesStays() {
    assertThat(at(new Scene().with(ITALY, "A NAP - TUN", "F ION H").play(), "NAP").outcome())
        .isEqualTo(Outcome.NO_CONVOY);
  }

  @Test
  void theConvoyOfAParadoxFails() {
    Adjudication phase =
        new Scene()
            .with(ITALY, "F NAP S F TUN - ION", "F TUN - ION")
            .with(TURKEY, "A GRE - NAP", "F ION C A GRE - NAP")
            .play();
    assertThat(at(phase, "GRE").outcome()).isEqualTo(Outcome.PARADOX);
    assertThat(at(phase, "NAP").outcome()).isEqualTo(Outcome.SUPPORTED);
    assertThat(at(phase, "ION").outcome()).isEqualTo(Outcome.DISLODGED);
  }

  @Test
  void aFleetNamesItsCoastWhenItCouldReachTwo() {
    Position position = Position.builder(Board.standard()).units(TURKEY, "F CON", "F GRE").build();
    Location bulgaria = Location.of("BUL");
    OrderResult vague =
        Adjudicator.adjudicate(position, List.of(Order.move(Unit.fleet(TURKEY, "CON"), bulgaria)))
            .results()
            .get(0);
    assertThat(vague.reason()).contains("must name a coast", "BUL/EC", "BUL/SC");
    Position after =
        Adjudicator.adjudicate(position, List.of(Order.move(Unit.fleet(TURKEY, "GRE"), bulgaria)))
            .after();
    assertThat(after.units()).contains(Unit.fleet(TURKEY, "BUL/SC"));
  }

  @Test
  void anIllegalOrderIsReportedAndItsUnitHoldsWithSupport() {
    Adjudication phase =
        new Scene()
            .with(FRANCE, "A BUR - WAR", "A PAR S A BUR")
            .with(GERMANY, "A MUN - BUR", "A RUH S A MUN - BUR")
            .play();
    assertThat(at(phase, "BUR").reason()).startsWith("illegal: A BUR does not border on WAR");
    OrderResult hold = phase.results().get(4);
    assertThat(hold).hasToString("A BUR H: held");
    assertThat(hold.isDefault()).isTrue();
  }

  @Test
  void twoDifferentOrdersForOneUnitCancelOutAndTwoEqualOnesDoNot() {
    Position start = Board.standard().start();
    Adjudication torn = Scene.play(start, "A PAR - BUR", "A PAR - PIC");
    assertThat(torn.results().subList(0, 2))
        .allMatch(result -> result.reason().contains("two different orders"));
    assertThat(torn.after().units()).isEqualTo(start.units());
    assertThat(Scene.play(start, "A PAR - BUR", "A PAR - BUR").after().units())
        .contains(Unit.army(FRANCE, "BUR"));
  }

  @Test
  void ordersThatAreNotAPowersToGiveSayWhy() {
    Unit paris = Unit.army(FRANCE, "PAR");
    List<Order> orders =
        List.of(
            Order.hold(Unit.army(FRANCE, "MUN")),
            Order.hold(Unit.army(FRANCE, "BUR")),
            Order.move(paris, Location.of("XYZ")),
            Order.move(Unit.army(FRANCE, "MAR"), Location.of("SWI")),
            Order.hold(Unit.army(Power.of("SPAIN"), "PAR")),
            Order.build(paris));
    assertThat(Adjudicator.adjudicate(Board.standard().start(), orders).results().subList(0, 6))
        .map(OrderResult::reason)
        .containsExactly(
            "illegal: A MUN belongs to GERMANY, not to FRANCE",
            "illegal: there is no unit in BUR",
            "illegal: the board has no province XYZ",
            "illegal: SWI is impassable",
            "illegal: the board has no power SPAIN",
            "illegal: S1901M takes only holds, moves, supports and convoys");
  }

  @Test
  void aUnitWithNowhereToGoIsDisbandedAtOnce() {
    Adjudication phase =
        new Scene()
            .with(ITALY, "A POR H")
            .with(FRANCE, "A SPA - POR", "F MAO S A SPA - POR")
            .play();
    assertThat(sentences(phase)).endsWith("A POR D: disbanded: dislodged with nowhere to retreat");
    assertThat(phase.after().phase()).isEqualTo(Phase.fall(1901));
  }
}

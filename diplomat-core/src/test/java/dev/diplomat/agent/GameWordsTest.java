package dev.diplomat.agent;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.OpponentModel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** That reasons name what a player would: the cut, the bounce, the cover, the feared order. */
class GameWordsTest {
  private static Position.Builder in(String phase) {
    return Position.builder(Board.standard()).phase(Phase.of(phase));
  }

  private static List<Order> parsed(Position position, String... orders) {
    return Stream.of(orders).map(position::parseOrder).toList();
  }

  /** The decision of a power that is told some of its orders, and knows those of the others. */
  private static Decision decide(Position position, Power self, String... orders) {
    List<Order> all = parsed(position, orders);
    OpponentModel known =
        (unused, power, random) -> all.stream().filter(it -> it.power().equals(power)).toList();
    Diplomat diplomat =
        Diplomat.builder().power(self).budget(600).seed(1).opponentModel(known).build();
    diplomat.impose(
        Constraints.none().ordering(all.stream().filter(it -> it.power().equals(self)).toList()));
    return diplomat.intent(Turn.of(position, self));
  }

  private static Position.Builder rhine(String phase) {
    return in(phase)
        .centers(FRANCE, "PAR", "MAR", "BRE")
        .centers(GERMANY, "MUN", "KIE", "BER", "BEL");
  }

  @Test
  void aMoveThatCutsASupportSaysWhich() {
    Position position =
        rhine("S1903M").units(FRANCE, "A BUR").units(GERMANY, "A MUN", "A RUH").build();
    assertThat(decide(position, FRANCE, "A BUR - MUN", "A MUN S A RUH").why().text())
        .contains("cuts the support that Germany's A MUN may give to A RUH");
  }

  @Test
  void aMoveThatBouncesSaysWhom() {
    Position position = rhine("S1903M").units(FRANCE, "A PAR").units(GERMANY, "A MUN").build();
    assertThat(decide(position, FRANCE, "A PAR - BUR", "A MUN - BUR").why().text())
        .contains("bounces Germany's A MUN in BUR");
  }

  @Test
  void aCentreIsCoveredAndTheOpenOneIsARisk() {
    Position position = rhine("F1903M").units(FRANCE, "A GAS").units(GERMANY, "A BUR").build();
    assertThat(decide(position, FRANCE, "A GAS - PAR", "A BUR - MAR").why().text())
        .contains("covers PAR against Germany's A BUR", "Risk: loses MAR to Germany's A BUR - MAR");
  }

  @Test
  void aSelfBounceIsCalledOne() {
    Position position =
        in("F1903M")
            .centers(AUSTRIA, "VIE", "BUD", "RUM")
            .units(AUSTRIA, "A VIE", "A RUM")
            .units(RUSSIA, "A GAL")
            .build();
    assertThat(decide(position, AUSTRIA, "A VIE - BUD", "A RUM - BUD").why().text())
        .contains("guards BUD against Russia's A GAL with a self-bounce");
  }

  @Test
  void aLineIsHeldToStopASolo() {
    Position position =
        in("F1910M")
            .centers(FRANCE, "BRE", "PAR", "MAR", "SPA", "POR", "BEL", "HOL", "LON", "LVP")
            .centers(FRANCE, "EDI", "NWY", "SWE", "DEN", "STP", "TUN", "KIE", "NAP")
            .units(FRANCE, "A KIE", "A BUR")
            .centers(GERMANY, "MUN", "BER", "WAR")
            .units(GERMANY, "A MUN", "A BER", "A TYR")
            .build();
    Decision decision =
        decide(position, GERMANY, "A MUN S A BER", "A BER H", "A TYR S A MUN", "A KIE - MUN");
    assertThat(decision.why().text())
        .contains("plays to stop France's solo (17 of 18 centres)", "holds the line at");
  }

  @Test
  void aUnitThatHelpsElsewhereStillTakesItsCentre() {
    Position position = rhine("F1903M").units(FRANCE, "A SPA", "A MAR").build();
    assertThat(decide(position, FRANCE, "A SPA S A MAR", "A MAR H").why().text())
        .contains("takes SPA in 10 of 10 cases, by staying there");
  }

  @Test
  void aBuildSaysWhatItCovers() {
    Position position =
        rhine("W1903A").units(FRANCE, "A MAR", "A PAR").units(ENGLAND, "F ENG").build();
    assertThat(decide(position, FRANCE, "F BRE B").why().text())
        .contains(
            "France has 3 centres and 2 units, and builds 1",
            "builds a fleet in BRE, where it covers BRE against England's F ENG");
  }

  @Test
  void aDisbandSaysWhatItGivesUp() {
    Position position =
        in("W1903A")
            .centers(FRANCE, "PAR")
            .units(FRANCE, "A PAR", "A NAF")
            .centers(GERMANY, "MUN")
            .units(GERMANY, "A BUR")
            .build();
    assertThat(decide(position, FRANCE).why().text())
        .contains("must disband 1", "disbands A NAF, which covers no threatened centre");
    assertThat(decide(position, FRANCE, "A PAR D").why().text())
        .contains("disbands A PAR, though it covered PAR against Germany's A BUR");
  }

  @Test
  void aRetreatSaysWhatItTakes() {
    Position position =
        rhine("F1903R")
            .units(GERMANY, "A BUR")
            .dislodged(Unit.army(FRANCE, "BUR"), List.of(Location.of("BEL"), Location.of("GAS")))
            .build();
    assertThat(decide(position, FRANCE).why().text())
        .contains("retreats to BEL, where it takes the centre from Germany");
  }

  @Test
  void whyNotNamesTheOrderThatItFears() {
    Position position =
        rhine("F1903M")
            .centers(FRANCE, "SPA")
            .units(FRANCE, "A GAS")
            .units(GERMANY, "A BUR", "A RUH")
            .build();
    Alternative alternative =
        decide(position, FRANCE, "A BUR - MAR").whyNot(position.parseOrder("A GAS - PAR"));
    assertThat(alternative.feared()).contains(position.parseOrder("A BUR - MAR"));
    assertThat(alternative.text()).contains("It fears Germany's A BUR - MAR, which would take MAR");
  }

  @Test
  void anAlternativeThatOnlyGainsLessFearsNothing() {
    Position position = rhine("F1903M").units(FRANCE, "A MAR").units(GERMANY, "A BER").build();
    Alternative alternative =
        decide(position, FRANCE, "A BER - SIL").whyNot(position.parseOrder("A MAR H"));
    assertThat(alternative.feared()).isEmpty();
    assertThat(alternative.text()).contains("It fears no order in particular");
  }

  @Test
  void aGuessIsNoCertaintyButWhatNobodyCanReachIs() {
    Position position =
        rhine("S1903M").units(FRANCE, "A PAR", "A MAR").units(GERMANY, "A MUN").build();
    Reasons why = decide(position, FRANCE, "A PAR - BUR", "A MAR - SPA").why();
    assertThat(why.chance(Province.of("BUR"))).isStrictlyBetween(0.5, 1.0);
    assertThat(why.chance(Province.of("SPA"))).isEqualTo(1);
    assertThat(why.chance(Province.of("MUN"))).isZero();
  }
}

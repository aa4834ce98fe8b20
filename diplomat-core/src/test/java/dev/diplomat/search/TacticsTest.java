package dev.diplomat.search;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TacticsTest {
  private static final Search SEARCH = Search.builder().budget(3_000).seed(1).build();

  private static final Search AGAINST_HOLDS =
      SEARCH.toBuilder().opponentModel((position, power, random) -> List.of()).build();

  private static Position.Builder fall() {
    return Position.builder(Board.standard()).phase(Phase.fall(1905));
  }

  private static List<String> best(Position position, Power power) {
    return SEARCH.find(position, power).best().orders().stream().map(Order::toString).toList();
  }

  @Test
  void theStandardOpponentModelCanBeWrapped() {
    Position start = Board.standard().start();
    OpponentModel standard = OpponentModel.standard();
    List<Order> intoBurgundy = List.of(start.parseOrder("A MUN - BUR"));
    OpponentModel wrapped =
        (position, power, random) ->
            power.equals(GERMANY) ? intoBurgundy : standard.sample(position, power, random);
    Strategy still =
        SEARCH.toBuilder()
            .opponentModel(wrapped)
            .build()
            .forecast(start, FRANCE, Expectations.none())
            .assess(
                FRANCE,
                List.of(start.parseOrder("A PAR H")),
                Constraints.none(),
                Expectations.none());
    assertThat(still.controlShare(GERMANY, Province.of("BUR"))).isEqualTo(1);
    assertThat(still.controlShare(Power.TURKEY, Province.of("BUL"))).isGreaterThan(0.5);
  }

  @Test
  void twoUnitsTakeAHeldCentreTogether() {
    Position position =
        fall()
            .units(FRANCE, "A SPA", "F MAO")
            .centers(FRANCE, "PAR", "BRE", "MAR", "SPA")
            .units(GERMANY, "A POR")
            .centers(GERMANY, "POR")
            .build();
    Strategy strategy = AGAINST_HOLDS.find(position, FRANCE).best();
    assertThat(strategy.controlShare(FRANCE, Province.of("POR"))).isEqualTo(1);
    assertThat(strategy.orders()).anyMatch(order -> order instanceof Order.SupportMove);
  }

  @Test
  void anIslandArmyCrossesByConvoy() {
    Position position =
        fall()
            .units(ENGLAND, "A YOR", "F NTH", "F NWY")
            .centers(ENGLAND, "LON", "EDI", "LVP", "NWY")
            .build();
    assertThat(best(position, ENGLAND))
        .anyMatch(order -> order.matches("A YOR - (BEL|HOL|DEN) VIA"))
        .anyMatch(order -> order.startsWith("F NTH C A YOR"));
  }

  @Test
  void aRetreatTakesAFreeCentre() {
    List<Location> retreats = List.of(Location.of("BEL"), Location.of("GAS"), Location.of("PIC"));
    Position position =
        fall()
            .phase(Phase.of("F1905R"))
            .centers(FRANCE, "PAR")
            .units(GERMANY, "A BUR")
            .dislodged(Unit.army(FRANCE, "BUR"), retreats)
            .build();
    assertThat(best(position, FRANCE)).containsExactly("A BUR R BEL");
  }

  @Test
  void everyBuildIsMadeAndAnIslandBuildsAFleet() {
    Position position =
        fall()
            .phase(Phase.winter(1905))
            .centers(ENGLAND, "LON", "EDI", "LVP")
            .units(ENGLAND, "A YOR")
            .build();
    assertThat(best(position, ENGLAND)).hasSize(2).anyMatch(order -> order.startsWith("F "));
  }

  @Test
  void theUnitThatGuardsNothingIsDisbanded() {
    Position position =
        fall()
            .phase(Phase.winter(1905))
            .centers(AUSTRIA, "VIE")
            .units(AUSTRIA, "A VIE", "A NAF")
            .centers(RUSSIA, "WAR")
            .units(RUSSIA, "A GAL")
            .build();
    assertThat(best(position, AUSTRIA)).containsExactly("A NAF D");
  }

  @Test
  void twoPowersSupportEachOtherInAJointStrategy() {
    Position position =
        fall()
            .units(FRANCE, "A BUR")
            .units(AUSTRIA, "A TYR")
            .units(GERMANY, "A MUN")
            .centers(GERMANY, "MUN")
            .centers(FRANCE, "BEL", "PAR", "MAR")
            .centers(AUSTRIA, "VEN", "VIE", "TRI")
            .build();
    Forecast forecast = AGAINST_HOLDS.forecast(position, FRANCE, Expectations.none());
    Strategy joint =
        forecast
            .findJointly(List.of(FRANCE, AUSTRIA), Constraints.none(), Expectations.none(), 1_000)
            .best();
    assertThat(joint.orders())
        .anyMatch(
            order ->
                order instanceof Order.SupportMove support
                    && !support.supported().power().equals(order.power()));
    assertThat(joint.profit(FRANCE).average() + joint.profit(AUSTRIA).average()).isPositive();
  }

  @Test
  void aPowerThatAlwaysHoldsIsExpectedToGoOnHolding() {
    Position position = Board.standard().start();
    List<Adjudication> history = new ArrayList<>();
    while (history.size() < 9) {
      history.add(Adjudicator.adjudicate(position, List.of()));
      position = history.get(history.size() - 1).after();
    }
    List<Order> gamble = List.of(position.parseOrder("F SEV - BLA"));
    Province sea = Province.of("BLA");
    Expectations habits = Expectations.none().withHistory(history);
    Strategy knowing =
        SEARCH
            .forecast(position, RUSSIA, habits)
            .assess(RUSSIA, gamble, Constraints.none(), habits);
    Strategy guessing =
        SEARCH
            .forecast(position, RUSSIA, Expectations.none())
            .assess(RUSSIA, gamble, Constraints.none(), Expectations.none());
    assertThat(knowing.controlShare(RUSSIA, sea))
        .isGreaterThan(guessing.controlShare(RUSSIA, sea) + 0.2);
  }
}

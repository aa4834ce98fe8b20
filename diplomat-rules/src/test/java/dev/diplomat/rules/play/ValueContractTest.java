package dev.diplomat.rules.play;

import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Values are equal by content, never change, and take no null. */
class ValueContractTest {
  private static final Position START = Board.standard().start();

  private static Adjudication play(Position position, String orders) {
    return Adjudicator.adjudicate(position, position.parseOrders(orders).orders());
  }

  @Test
  void valuesAreEqualByContent() {
    Adjudication asked = play(START, "A Par - Bur, A Mun - Bur, A Mar - Mos");
    Position later = START.toBuilder().phase(Phase.fall(1901)).build();
    new EqualsTester()
        .addEqualityGroup(asked.results().get(2), play(later, "A Mar - Mos").results().get(0))
        .addEqualityGroup(asked.results().get(0))
        .addEqualityGroup(play(START, "A Par - Bur").results().get(0))
        .addEqualityGroup(asked, play(START, "Par-Bur; Mun-Bur; Mar-Mos"))
        .addEqualityGroup(play(START, "A Par - Bur"))
        .addEqualityGroup(START, START.toBuilder().build())
        .addEqualityGroup(later)
        .addEqualityGroup(Board.standard(), Board.standard().toBuilder().name("other").build())
        .addEqualityGroup(Board.franceAgainstAustria())
        .addEqualityGroup(Power.of("red"), Power.of("RED"))
        .addEqualityGroup(START.parseOrders("A Par H, x"), START.parseOrders("a par h, x"))
        .addEqualityGroup(
            Adjudicator.warnings(START, FRANCE, List.of()),
            Adjudicator.warnings(START, FRANCE, List.of()))
        .testEquals();
  }

  @Test
  void resultsAskedForLaterAreThoseOfTheOrdersAsGiven() {
    String text = "A Par - Bur, A Mun - Bur, A Mar - Mos";
    List<OrderResult> expected = play(START, text).results();
    List<Order> orders = new ArrayList<>(START.parseOrders(text).orders());
    List<Adjudication> unasked =
        IntStream.range(0, 100).mapToObj(i -> Adjudicator.adjudicate(START, orders)).toList();
    orders.clear();
    play(START, "A Ven - Tyr");
    assertThat(IntStream.range(0, 400).parallel().mapToObj(i -> unasked.get(i % 100).results()))
        .containsOnly(expected);
  }

  @Test
  void factoriesRefuseNull() {
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Power.class, FRANCE)
            .setDefault(Province.class, Province.of("PAR"))
            .setDefault(Location.class, Location.of("PAR"))
            .setDefault(Unit.class, Unit.army(FRANCE, "PAR"))
            .setDefault(String.class, "PAR");
    for (Class<?> type :
        List.of(
            Order.class,
            Location.class,
            Province.class,
            Power.class,
            Phase.class,
            Board.class,
            MapFile.class)) {
      tester.testAllPublicStaticMethods(type);
    }
  }

  @Test
  void aFailedMoveViaConvoyNamesItsRule() {
    Position position = Position.builder(Board.standard()).units(FRANCE, "A PIC", "F ENG").build();
    assertThat(play(position, "A PIC - BEL VIA").results().get(0).reason())
        .contains("VIA", "does not fall back to land");
  }
}

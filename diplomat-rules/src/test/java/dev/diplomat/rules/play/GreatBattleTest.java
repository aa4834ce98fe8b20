package dev.diplomat.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Battles with more supports than the standard board has room for. */
class GreatBattleTest {
  private static final int MOST = 19;
  private static final Power RED = Power.of("RED");
  private static final Power BLUE = Power.of("BLUE");

  @Test
  void theStrongerSideWinsAtAnyStrength() {
    Position position = armiesAroundAField().start();
    for (int red = 1; red <= MOST; red++) {
      for (int blue = 1; blue <= MOST; blue++) {
        List<Order> orders = new ArrayList<>(charge(position, "R", red));
        orders.addAll(charge(position, "B", blue));
        Position after = Adjudicator.adjudicate(position, orders).after();
        assertThat(after.unitAt(Province.of("FIELD")).map(Unit::power))
            .as("%s against %s", red, blue)
            .isEqualTo(red == blue ? Optional.empty() : Optional.of(red > blue ? RED : BLUE));
      }
    }
  }

  @Test
  void aUnitMayRetreatOverAnyOfManyBorders() {
    Board board = armiesAroundAField();
    Unit victim = Unit.army(BLUE, "FIELD");
    Position position =
        Position.builder(board)
            .unit(victim)
            .unit(Unit.army(RED, camp("R", 0)))
            .unit(Unit.army(RED, camp("R", 1)))
            .build();
    Position after = Adjudicator.adjudicate(position, charge(position, "R", 2)).after();
    assertThat(after.retreats(victim)).hasSize(2 * MOST - 2);
    assertThat(after.isLegal(Order.retreat(victim, Location.of(camp("R", MOST - 1))))).isTrue();
  }

  @Test
  void anyNumberOfUnsupportedArmiesBounce() {
    Board.Builder star = Board.builder("star").province("FIELD", "Field", Terrain.LAND);
    for (int i = 0; i < 255; i++) {
      star.province("C" + i, "Camp " + i, Terrain.LAND).armyBorder("C" + i, "FIELD");
    }
    Position.Builder setUp = Position.builder(star.power(RED, "C0").build());
    List<Order> orders = new ArrayList<>();
    for (int i = 0; i < 255; i++) {
      Unit army = Unit.army(RED, "C" + i);
      orders.add(Order.move(army, Location.of("FIELD")));
      Position after = Adjudicator.adjudicate(setUp.unit(army).build(), orders).after();
      assertThat(after.unitAt(Province.of("FIELD")).isPresent()).as("%s", i).isEqualTo(i == 0);
    }
  }

  private static List<Order> charge(Position position, String side, int strength) {
    List<Order> orders = new ArrayList<>();
    String move = "A " + camp(side, 0) + " - FIELD";
    orders.add(position.parseOrder(move));
    for (int i = 1; i < strength; i++) {
      orders.add(position.parseOrder("A " + camp(side, i) + " S " + move));
    }
    return orders;
  }

  private static String camp(String side, int number) {
    return side + "X" + (char) ('A' + number);
  }

  private static Board armiesAroundAField() {
    Board.Builder board = Board.builder("field").province("FIELD", "Field", Terrain.LAND);
    for (int i = 0; i < MOST; i++) {
      for (String camp : List.of(camp("R", i), camp("B", i))) {
        board.province(camp, camp, Terrain.LAND).armyBorder(camp, "FIELD");
      }
    }
    board.power(RED, camp("R", 0)).power(BLUE, camp("B", 0));
    for (int i = 0; i < MOST; i++) {
      board.unit(Unit.army(RED, camp("R", i))).unit(Unit.army(BLUE, camp("B", i)));
    }
    return board.build();
  }
}

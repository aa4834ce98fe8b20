package dev.diplomat.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where fleets convoy from ports, an army can land on a fleet that is convoying another. */
class PortParadoxTest {
  private static final Power RED = Power.of("RED");
  private static final Power BLUE = Power.of("BLUE");

  @Test
  void convoysThatOnlyProtectEachOtherBothFail() {
    Position position = twoPorts().start();
    List<String> orders = new ArrayList<>(ordersAround("EAST", "WEST"));
    orders.addAll(ordersAround("WEST", "EAST"));
    Adjudication played =
        Adjudicator.adjudicate(position, orders.stream().map(position::parseOrder).toList());
    assertThat(played.results())
        .filteredOn(result -> result.order().toString().matches("A \\w+QUAY - .*"))
        .map(OrderResult::outcome)
        .containsExactly(Outcome.PARADOX, Outcome.PARADOX);
    assertThat(played.after().units()).contains(Unit.army(BLUE, "EAST"), Unit.army(BLUE, "WEST"));
  }

  /** The landing in the other port is just as strong as the assault on it. */
  private static List<String> ordersAround(String port, String other) {
    String landing = "A " + port + "QUAY - " + other;
    String assault = "A " + other + "HILL - " + other;
    return List.of(
        landing,
        "F " + port + " C " + landing,
        "A " + other + "FORT S " + landing,
        assault,
        "A " + other + "WOOD S " + assault);
  }

  private static Board twoPorts() {
    Board.Builder board = Board.builder("ports");
    List<String> ports = List.of("EAST", "WEST");
    for (String port : ports) {
      board
          .province(port, port, Terrain.PORT)
          .province(port + "QUAY", port + "QUAY", Terrain.COAST);
      board.fleetBorder(port, port + "QUAY");
      for (String inland : List.of(port + "FORT", port + "HILL", port + "WOOD")) {
        board.province(inland, inland, Terrain.LAND).armyBorder(inland, port);
      }
    }
    board.fleetBorder("EAST", "WEST").power(RED, "EAST").power(BLUE, "EASTHILL");
    for (String port : ports) {
      board.unit(Unit.fleet(RED, port));
      board.unit(Unit.army(RED, port + "QUAY")).unit(Unit.army(RED, port + "FORT"));
      board.unit(Unit.army(BLUE, port + "HILL")).unit(Unit.army(BLUE, port + "WOOD"));
    }
    return board.build();
  }
}

package dev.diplomat.rules.play;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SetUpTest {
  private static void assertRefused(String reason, Consumer<Position.Builder> setUp) {
    assertThatThrownBy(
            () -> {
              Position.Builder builder = Position.builder(Board.standard());
              setUp.accept(builder);
              builder.build();
            })
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void impossiblePositionsAreRefusedWithTheReason() {
    Phase retreats = Phase.of("S1901R");
    Unit paris = Unit.army(FRANCE, "PAR");
    assertRefused("NTH is sea", it -> it.units(ENGLAND, "A NTH"));
    assertRefused("MUN is land", it -> it.units(GERMANY, "F MUN"));
    assertRefused("SWI is impassable", it -> it.units(GERMANY, "A SWI"));
    assertRefused("[SPA/NC, SPA/SC]", it -> it.units(FRANCE, "F SPA"));
    assertRefused("no province XYZ", it -> it.units(FRANCE, "A XYZ"));
    assertRefused("no power SPAIN", it -> it.units(Power.of("Spain"), "A SPA"));
    assertRefused(
        "two units stand in BEL", it -> it.units(FRANCE, "A BEL").units(ENGLAND, "F BEL"));
    assertRefused("no supply centre", it -> it.centers(FRANCE, "BUR"));
    assertRefused("two owners", it -> it.centers(FRANCE, "BEL").centers(ENGLAND, "BEL"));
    assertRefused("no retreat phase", it -> it.dislodged(paris, List.of()));
    assertRefused(
        "cannot retreat to MUN",
        it -> it.phase(retreats).dislodged(paris, List.of(Location.of("MUN"))));
    assertRefused(
        "occupied",
        it ->
            it.phase(retreats).units(ITALY, "A BUR").dislodged(paris, List.of(Location.of("BUR"))));
    assertRefused(
        "its own power", it -> it.phase(retreats).unit(paris).dislodged(paris, List.of()));
  }

  @Test
  void theSevenPowersAreAlwaysTheirConstants() {
    assertThat(Board.standard().start().survivors().get(1)).isSameAs(Power.ENGLAND);
    assertThat(Power.of("turkey")).isSameAs(Power.TURKEY);
    assertThat(Power.of("Rome")).isEqualTo(Power.of("ROME")).isNotEqualTo(Power.ITALY);
  }

  @Test
  void aBoardMayHave256ProvincesAnd32PowersAndNoMore() {
    Board.Builder ring = Board.builder("ring");
    for (int i = 0; i < 256; i++) {
      ring.province("P" + i, "Province " + i, Terrain.LAND);
    }
    for (int i = 0; i < 256; i++) {
      Power power = Power.of("POWER" + i % 32);
      ring.armyBorder("P" + i, "P" + (i + 1) % 256)
          .power(power, "P" + i)
          .unit(Unit.army(power, "P" + i));
    }
    Position start = ring.build().start();
    List<Order> allAround = new ArrayList<>();
    for (int i = 0; i < 256; i++) {
      allAround.add(
          Order.move(
              start.unitAt(Province.of("P" + i)).orElseThrow(), Location.of("P" + (i + 1) % 256)));
    }
    assertThat(Adjudicator.adjudicate(start, allAround).results())
        .hasSize(256)
        .allMatch(OrderResult::succeeded);
    assertThatThrownBy(() -> start.board().toBuilder().power(Power.of("MORE")).build())
        .hasMessageContaining("32 powers, not 33");
    assertThatThrownBy(() -> ring.province("MORE", "More", Terrain.SEA).build())
        .hasMessageContaining("not 257");
  }

  @Test
  void convoyRoutesAreListedEvenOnASeaFullOfFleets() {
    int side = 15;
    Board.Builder ocean =
        Board.builder("ocean")
            .province("WEST", "West", Terrain.COAST)
            .province("EAST", "East", Terrain.COAST);
    for (int cell = 0; cell < side * side; cell++) {
      ocean.province("S" + cell, "Sea " + cell, Terrain.SEA).unit(Unit.fleet(ENGLAND, "S" + cell));
      if (cell % side > 0) {
        ocean.fleetBorder("S" + cell, "S" + (cell - 1));
      }
      if (cell >= side) {
        ocean.fleetBorder("S" + cell, "S" + (cell - side));
      }
    }
    ocean
        .fleetBorder("WEST", "S0")
        .fleetBorder("EAST", "S" + (side * side - 1))
        .center("EAST")
        .power(ENGLAND, "WEST");
    Position start = ocean.unit(Unit.army(ENGLAND, "WEST")).build().start();
    List<Order> orders =
        new ArrayList<>(
            start.legalOrders().stream().filter(order -> order instanceof Order.Convoy).toList());
    orders.add(start.parseOrder("A WEST - EAST"));
    assertThat(Adjudicator.adjudicate(start, orders).after().units())
        .contains(Unit.army(ENGLAND, "EAST"));
  }
}

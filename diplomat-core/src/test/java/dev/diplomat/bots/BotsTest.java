package dev.diplomat.bots;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderWarning;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
  private static final Position START = Board.standard().start();

  /** A row of provinces: a French army at one end, a German one at the other, a prize between. */
  private static final Board ROW =
      Board.builder("row")
          .province("AAA", "Aa", Terrain.LAND)
          .province("BBB", "Bb", Terrain.LAND)
          .province("CCC", "Cc", Terrain.LAND)
          .province("DDD", "Dd", Terrain.LAND)
          .province("EEE", "Ee", Terrain.LAND)
          .center("AAA")
          .center("BBB")
          .center("EEE")
          .power(FRANCE, "AAA")
          .power(GERMANY, "EEE")
          .armyBorder("AAA", "BBB")
          .armyBorder("BBB", "CCC")
          .armyBorder("CCC", "DDD")
          .armyBorder("DDD", "EEE")
          .unit(Unit.army(FRANCE, "AAA"))
          .unit(Unit.army(GERMANY, "EEE"))
          .victoryCenters(3)
          .build();

  @ParameterizedTest
  @ValueSource(strings = {"dumbbot", "random"})
  void givesOneLegalOrderForEachDuty(String spec) {
    Set<Phase.Kind> kinds = EnumSet.noneOf(Phase.Kind.class);
    BiConsumer<Turn, List<Order>> check =
        (turn, orders) -> {
          Position position = turn.position();
          kinds.add(turn.phase().kind());
          assertThat(orders)
              .allMatch(position::isLegal)
              .hasSize(
                  switch (turn.phase().kind()) {
                    case MOVEMENT -> position.units(turn.power()).size();
                    case RETREAT -> position.dislodged(turn.power()).size();
                    case ADJUSTMENT -> Math.abs(position.adjustment(turn.power()));
                  });
        };
    play(START, power -> power.compareTo(GERMANY) <= 0 ? spec : "dumbbot", 1912, check);
    assertThat(kinds).containsExactly(Phase.Kind.values());
    play(ROW.start(), power -> spec, 1910, check);
  }

  @Test
  void dumbBotsSupportsMatchItsMoves() {
    List<Order> supports = new ArrayList<>();
    play(
        START,
        power -> "dumbbot",
        1908,
        (turn, orders) -> {
          assertThat(Adjudicator.warnings(turn.position(), turn.power(), orders))
              .noneMatch(warning -> warning.kind() == OrderWarning.Kind.UNMATCHED_SUPPORT);
          orders.stream().filter(Order.SupportMove.class::isInstance).forEach(supports::add);
        });
    assertThat(supports).isNotEmpty();
  }

  @Test
  void dumbBotOverrunsPlayersThatHold() {
    Position end =
        play(START, power -> power.equals(FRANCE) ? "dumbbot" : "hold", 1925, (t, o) -> {});
    assertThat(end.centerCount(FRANCE)).isGreaterThan(12);
  }

  @Test
  void dumbBotTakesAFreeCenterInTheFall() {
    Position fall = ROW.start().toBuilder().phase(Phase.fall(1901)).build();
    assertThat(tries(fall)).containsOnly(List.of("A AAA - BBB"));
  }

  @Test
  void dumbBotDisbandsWhenAnotherUnitTookItsOnlyRetreat() {
    List<Location> gascony = List.of(Location.of("GAS"));
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.of("S1902R"))
            .dislodged(Unit.army(FRANCE, "PAR"), gascony)
            .dislodged(Unit.army(FRANCE, "MAR"), gascony)
            .build();
    assertThat(tries(position))
        .containsOnly(List.of("A PAR R GAS", "A MAR D"), List.of("A MAR R GAS", "A PAR D"));
  }

  /** Both units wait for the one in RUM, and then neither is favoured for its place. */
  @Test
  void dumbBotServesWaitingUnitsAsTheyCame() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.fall(1902))
            .units(FRANCE, "A RUM", "A UKR", "A SEV")
            .units(GERMANY, "A BUL")
            .centers(FRANCE, "SEV", "MOS", "WAR", "STP")
            .centers(GERMANY, "BUL", "SER", "BUD", "RUM", "GRE", "VIE", "TRI", "CON")
            .build();
    List<String> orders = tries(position).stream().flatMap(List::stream).toList();
    long fromUkraine = orders.stream().filter("A UKR - RUM"::equals).count();
    long fromSevastopol = orders.stream().filter("A SEV - RUM"::equals).count();
    assertThat((double) fromUkraine / (fromUkraine + fromSevastopol)).isBetween(0.4, 0.6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dumbbot", "random"})
  void ordersDependOnSeedAndPositionAlone(String spec) {
    play(
        START,
        power -> spec,
        1903,
        (turn, orders) -> assertThat(seat(spec, turn.power(), 1).orders(turn)).isEqualTo(orders));
    Turn first = Turn.of(START, GERMANY);
    assertThat(
            IntStream.range(0, 20).mapToObj(s -> seat(spec, GERMANY, s).orders(first)).distinct())
        .hasSizeGreaterThan(2);
  }

  @Test
  void holdHolds() {
    assertThat(Bots.hold().create(Seat.of(FRANCE, 1)).orders(Turn.of(START, FRANCE)))
        .map(Order::toString)
        .containsExactly("F BRE H", "A MAR H", "A PAR H");
  }

  private static List<List<String>> tries(Position position) {
    return IntStream.range(0, 400)
        .mapToObj(seed -> Bots.dumbBot().create(Seat.of(FRANCE, seed)))
        .map(bot -> bot.orders(Turn.of(position, FRANCE)).stream().map(Order::toString).toList())
        .toList();
  }

  private static Player seat(String spec, Power power, long seed) {
    return PlayerFactory.fromSpec(spec).create(Seat.of(power, seed));
  }

  private static Position play(
      Position start,
      Function<Power, String> specs,
      int until,
      BiConsumer<Turn, List<Order>> check) {
    List<Power> powers = start.board().powers();
    List<Player> players =
        powers.stream().map(power -> seat(specs.apply(power), power, 1)).toList();
    Position position = start;
    while (position.winner().isEmpty() && position.phase().year() <= until) {
      List<Order> all = new ArrayList<>();
      for (int i = 0; i < powers.size(); i++) {
        Turn turn = Turn.of(position, powers.get(i));
        List<Order> orders = players.get(i).orders(turn);
        check.accept(turn, orders);
        all.addAll(orders);
      }
      position = Adjudicator.adjudicate(position, all).after();
    }
    return position;
  }
}

package dev.diplomat.table.internal;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The positions and the opponents of {@link PlayerCheck}. */
public final class Trials {
  private Trials() {}

  /** So many phases from a position, with the player under test at one power. */
  public record Trial(String name, Position start, Power power, PressLevel press, int phases) {
    Trial(String name, Position.Builder start, Power power) {
      this(name, start.build(), power, PressLevel.UNRESTRICTED, 1);
    }

    public Trial withPhases(int count) {
      return new Trial(name, start, power, press, count);
    }
  }

  public static Trial shortGame() {
    return new Trial("the first years", Board.standard().start().toBuilder(), FRANCE).withPhases(8);
  }

  public static List<Trial> all() {
    Position opening = Board.standard().start();
    Phase retreats = new Phase(1905, Season.FALL, Phase.Kind.RETREAT);
    return List.of(
        shortGame(),
        new Trial("no press", opening, RUSSIA, PressLevel.NONE, 1),
        new Trial("DAIDE level 10", opening, ITALY, PressLevel.daide(10), 1),
        new Trial(
            "convoys and split coasts, with no history",
            at(Phase.fall(1912))
                .units(ENGLAND, "A LON", "F ENG", "F MAO", "F SPA/NC", "F POR", "F BAR")
                .centers(ENGLAND, "LON", "EDI", "LVP", "SPA", "POR", "NWY"),
            ENGLAND),
        new Trial(
            "two retreats with one way out, and one to either coast",
            at(retreats)
                .units(GERMANY, "A BUR", "A PIC", "F MAO")
                .units(FRANCE, "A MAR")
                .centers(FRANCE, "PAR", "MAR", "BRE", "POR")
                .dislodged(Unit.army(FRANCE, "BUR"), List.of(Location.of("PAR")))
                .dislodged(Unit.army(FRANCE, "PIC"), List.of(Location.of("PAR")))
                .dislodged(
                    Unit.fleet(FRANCE, "MAO"),
                    List.of(Location.of("SPA/NC"), Location.of("SPA/SC"))),
            FRANCE),
        new Trial(
            "the last unit dislodged, with no retreat",
            at(retreats).units(GERMANY, "A BUR").dislodged(Unit.army(FRANCE, "BUR"), List.of()),
            FRANCE),
        new Trial(
            "more builds than room, on a split coast",
            at(Phase.winter(1905))
                .units(RUSSIA, "A MOS")
                .centers(RUSSIA, "MOS", "STP", "SWE", "NWY", "RUM")
                .centers(GERMANY, "WAR"),
            RUSSIA),
        new Trial(
            "one build and three free homes",
            at(Phase.winter(1905))
                .units(FRANCE, "A BUR", "F MAO")
                .centers(FRANCE, "PAR", "MAR", "BRE"),
            FRANCE),
        new Trial(
            "two disbands and no home centre",
            at(Phase.winter(1905)).units(FRANCE, "A SPA", "F MAO", "A GAS").centers(FRANCE, "POR"),
            FRANCE),
        new Trial("elimination", at(Phase.winter(1905)).units(FRANCE, "A GAS"), FRANCE)
            .withPhases(2),
        new Trial("a centre and no unit", at(Phase.fall(1905)).centers(FRANCE, "PAR"), FRANCE)
            .withPhases(2),
        new Trial(
            "the end of the game",
            at(Phase.fall(1915))
                .centers(GERMANY, "DEN", "HOL", "SWE", "NWY", "STP", "MOS", "WAR", "SEV")
                .centers(GERMANY, "VIE", "BUD", "TRI", "SER", "RUM", "BUL", "GRE")
                .units(FRANCE, "F NAO")
                .centers(FRANCE, "BRE"),
            FRANCE),
        new Trial("another board, in year 1", islands().start().toBuilder(), Power.of("NORTH"))
            .withPhases(4));
  }

  /** Germany at home, so that there is always somebody else. */
  private static Position.Builder at(Phase phase) {
    return Position.builder(Board.standard())
        .phase(phase)
        .units(GERMANY, "A BER")
        .centers(GERMANY, "BER", "KIE", "MUN");
  }

  private static Board islands() {
    Power north = Power.of("NORTH");
    Power south = Power.of("SOUTH");
    return Board.builder("islands")
        .province("CAP", "Cape", Terrain.COAST)
        .province("HIL", "Hills", Terrain.LAND)
        .province("ISL", "Isle", Terrain.PORT)
        .province("BAY", "Bay", Terrain.COAST)
        .province("SOU", "Sound", Terrain.SEA)
        .armyBorder("CAP", "HIL")
        .fleetBorder("SOU", "CAP")
        .fleetBorder("SOU", "ISL")
        .fleetBorder("ISL", "BAY")
        .power(north, "CAP", "HIL")
        .power(south, "BAY")
        .center("ISL")
        .unit(Unit.fleet(north, "CAP"))
        .unit(Unit.army(north, "HIL"))
        .unit(Unit.fleet(south, "BAY"))
        .firstPhase(Phase.spring(1))
        .victoryCenters(4)
        .build();
  }

  public static PlayerFactory sparringPartner(Power tested) {
    return PlayerFactory.of("sparring-partner", seat -> new SparringPartner(seat, tested));
  }

  /** Orders at random, keeps no promise, and writes every kind of message to one power. */
  private record SparringPartner(Seat seat, Power tested) implements Player {
    @Override
    public List<Order> orders(Turn turn) {
      List<Order> legal = new ArrayList<>(turn.legalOrders());
      Collections.shuffle(legal, seat.random(turn.phase()));
      Set<Unit> ordered = new HashSet<>();
      legal.removeIf(order -> !(order instanceof Order.ForUnit it && ordered.add(it.unit())));
      return legal;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      List<Draft> drafts = new ArrayList<>();
      for (Message message : turn.inbox()) {
        if (message.sender().equals(tested) && message.body() instanceof Body.Suggestion) {
          drafts.add(Draft.to(tested, Body.yes(message.body())));
        }
      }
      Term peace = Terms.nonAggression(turn.power(), tested);
      if (turn.round() == 1) {
        drafts.add(Draft.to(tested, Body.suggest(peace)));
      }
      if (turn.round() == 1 && turn.press().equals(PressLevel.UNRESTRICTED)) {
        Unit absent = new Unit(tested, UnitType.ARMY, Location.of(turn.board().provinces().get(0)));
        drafts.add(Draft.to(tested, Body.suggest(Terms.perform(Order.hold(absent)))));
        drafts.add(Draft.to(tested, Body.ask(Terms.friends(turn.power(), tested))));
        drafts.add(Draft.to(tested, Body.no(Body.suggest(Terms.draw()))));
        drafts.add(Draft.toAll(Body.text("Free text,\non two lines")));
      }
      return drafts;
    }
  }
}

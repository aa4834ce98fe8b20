package dev.diplomat.report;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Games for the tests of the replay page. */
final class SampleGames {
  /** Would end the page's script, run code, and fill a blank of the template, if it could. */
  static final String MARKUP =
      "</script></title><img src=x onerror='document.title=1'><!--<script> {{script}} $1 \\ &amp; \"é";

  private SampleGames() {}

  /** 1901, in which Germany agrees on peace with France, keeps it in spring, and then attacks. */
  static GameRecord stab() {
    GameRecord.Builder game = GameRecord.builder(Board.standard().start()).id("stab").seed(987654);
    game.specs(Map.of(FRANCE, "human", GERMANY, "diplomat:loyalty=0.1"));
    Message peace =
        new Message(1, FRANCE, GERMANY, Body.suggest(Terms.nonAggression(FRANCE, GERMANY)));
    Message truce =
        new Message(3, RUSSIA, TURKEY, Body.suggest(Terms.nonAggression(RUSSIA, TURKEY)));
    game.messages(
        List.of(
            peace,
            new Message(2, GERMANY, FRANCE, Body.yes(peace)),
            truce,
            new Message(4, TURKEY, RUSSIA, Body.yes(truce)),
            new Message(5, ENGLAND, GERMANY, Body.text("Paris is yours for the asking"))));
    game.notes(
        GERMANY,
        Map.of(
            "friends", "ENGLAND",
            "enemies", "FRANCE,RUSSIA",
            "trust", "ENGLAND=0.82,FRANCE=0.25",
            "personality", "loyalty=0.1,risk=0.5",
            "why", "Burgundy is open\nParis comes next"));
    game.notes(ITALY, Map.of("trust", "nobody at all"));
    game.incident(new Incident(ITALY, Incident.Kind.THREW, "orders fell over"));
    play(game, "A MUN - BUR", "F BRE - ENG", "F LON - ENG", "A MAR - SPA");
    game.messages(List.of(new Message(6, GERMANY, FRANCE, Body.text("Only passing through"))));
    play(game, "A BUR - MAR");
    return game.build();
  }

  /** A season in which France makes a deal of every fate, and Germany one in its own words. */
  static GameRecord haggling() {
    Term peace = Terms.nonAggression(FRANCE, ENGLAND);
    Term truce = Terms.nonAggression(FRANCE, ITALY);
    Message offer = new Message(1, FRANCE, ENGLAND, Body.suggest(peace));
    Message crossing = new Message(2, ENGLAND, FRANCE, Body.suggest(peace));
    Message withdrawn = new Message(3, FRANCE, ITALY, Body.suggest(truce));
    Message halfHearted =
        new Message(4, FRANCE, RUSSIA, Body.suggest(Terms.nonAggression(FRANCE, RUSSIA)));
    Message vague = new Message(5, FRANCE, TURKEY, Body.suggest(new Term.Text("good will")));
    GameRecord.Builder game = GameRecord.builder(Board.standard().start());
    game.messages(
        List.of(
            offer,
            crossing,
            withdrawn,
            halfHearted,
            vague,
            new Message(6, ENGLAND, FRANCE, Body.yes(offer)),
            new Message(7, FRANCE, ENGLAND, Body.yes(crossing)),
            new Message(8, ITALY, FRANCE, Body.yes(withdrawn)),
            new Message(9, ITALY, FRANCE, Body.declare(new Term.Cancel(truce))),
            new Message(10, RUSSIA, FRANCE, Body.yes(halfHearted).withStrength(Strength.WEAK)),
            new Message(11, TURKEY, FRANCE, Body.yes(vague)),
            new Message(12, GERMANY, FRANCE, Body.text("DMZ Burgundy?")),
            new Message(13, FRANCE, GERMANY, Body.text("Agreed."))));
    play(game, "A MUN - BUR");
    return game.build();
  }

  /** A game on a board of its own, with {@link #MARKUP} wherever text may stand. */
  static GameRecord hostile() {
    Board board =
        Board.builder("odd")
            .province("ONE", MARKUP, Terrain.LAND)
            .province("TWO", "Two", Terrain.LAND)
            .province("THREE", "Three", Terrain.LAND)
            .armyBorder("ONE", "TWO")
            .power(FRANCE, "TWO")
            .power(ITALY, "THREE")
            .unit(Unit.army(FRANCE, "TWO"))
            .build();
    GameRecord.Builder game = GameRecord.builder(board.start()).id(MARKUP);
    game.specs(Map.of(FRANCE, MARKUP));
    game.messages(List.of(new Message(1, FRANCE, ITALY, Body.text(MARKUP))));
    game.notes(FRANCE, Map.of(MARKUP, MARKUP, "friends", MARKUP, "personality", MARKUP));
    game.incident(new Incident(FRANCE, Incident.Kind.THREW, MARKUP));
    play(game, "A TWO - ONE");
    return game.build();
  }

  /** Random orders, with some talk and notes, to the end of a year. Nobody can win. */
  static GameRecord aimless(int lastYear) {
    Random random = new Random(8);
    Position position = Board.standard().toBuilder().victoryCenters(34).build().start();
    GameRecord.Builder game = GameRecord.builder(position);
    for (int number = 1; position.phase().year() <= lastYear; ) {
      for (Power power : position.phase().isMovement() ? position.survivors() : List.<Power>of()) {
        Power other = power.equals(ITALY) ? FRANCE : ITALY;
        Message offer =
            new Message(number++, power, other, Body.suggest(Terms.nonAggression(power, other)));
        game.messages(List.of(offer, new Message(number++, other, power, Body.yes(offer))));
        game.notes(power, Map.of("why", "The die showed " + random.nextLong()));
      }
      List<Order> legal = new ArrayList<>(position.legalOrders());
      List<Order> orders = new ArrayList<>();
      for (Unit unit : position.phase().isMovement() ? position.units() : position.dislodged()) {
        List<Order> choices = position.legalOrders(unit);
        orders.add(choices.get(random.nextInt(choices.size())));
      }
      position =
          game.played(Adjudicator.adjudicate(position, orders.isEmpty() ? legal : orders)).after();
    }
    return game.build();
  }

  private static void play(GameRecord.Builder game, String... orders) {
    Position position = game.build().position();
    game.played(
        Adjudicator.adjudicate(position, Stream.of(orders).map(position::parseOrder).toList()));
  }
}

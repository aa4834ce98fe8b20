package dev.diplomat.session;

import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the tests of sessions share. */
final class Sessions {
  static final Position START = Board.standard().start();
  static final String QUICK = "diplomat:budget=400";
  static final Body PEACE = Body.suggest(Terms.nonAggression(Power.ENGLAND, Power.FRANCE));

  private Sessions() {}

  /** Says yes to every suggestion, holds, and keeps a log of what it is shown. */
  static final class Spy implements Player {
    final List<Turn> turns = new ArrayList<>();
    final List<Adjudication> observed = new ArrayList<>();
    Set<Power> guessed = Set.of();
    List<Draft> unasked = List.of();
    List<String> orders = List.of();

    Session seat(Position position) {
      return Session.builder(factory(), Power.FRANCE).start(position);
    }

    PlayerFactory factory() {
      return PlayerFactory.of("spy", seat -> this);
    }

    List<Body> heard() {
      return turns.stream().flatMap(it -> it.inbox().stream()).map(it -> it.body()).toList();
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      turns.add(turn);
      return turn.inbox().isEmpty()
          ? unasked
          : turn.inbox().stream()
              .filter(message -> message.body() instanceof Body.Suggestion)
              .map(message -> Draft.replyTo(message, Body.yes(message)))
              .toList();
    }

    @Override
    public List<Order> orders(Turn turn) {
      turns.add(turn);
      return parse(turn.position(), orders.toArray(String[]::new));
    }

    @Override
    public Map<String, String> notes() {
      return Map.of("why", "I liked " + orders);
    }

    @Override
    public void observe(Adjudication adjudication) {
      observe(adjudication, Set.of());
    }

    @Override
    public void observe(Adjudication adjudication, Set<Power> unknown) {
      observed.add(adjudication);
      guessed = unknown;
    }
  }

  static List<Order> parse(Position position, String... orders) {
    return Stream.of(orders).map(position::parseOrder).toList();
  }

  static Position after(Position position, String... orders) {
    return Adjudicator.adjudicate(position, parse(position, orders)).after();
  }

  /** Plays the session's phase, with these orders for its power and DumbBots for the others. */
  static Adjudication amongBots(Session session, List<Order> own) {
    List<Order> all = new ArrayList<>(own);
    PlayerFactory bots = PlayerFactory.fromSpec("dumbbot");
    for (Power power : session.position().survivors()) {
      if (!power.equals(session.power())) {
        all.addAll(bots.create(Seat.of(power, 1)).orders(Turn.of(session.position(), power)));
      }
    }
    return Adjudicator.adjudicate(session.position(), all);
  }

  static void playAmongBots(Session session) {
    Adjudication played = amongBots(session, session.orders());
    session.played(played.givenOrders(), played.after());
  }
}

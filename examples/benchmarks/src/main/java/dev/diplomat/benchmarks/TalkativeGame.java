package dev.diplomat.benchmarks;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Letter;
import dev.diplomat.session.Mail;
import dev.diplomat.session.Session;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Seven sessions that write to each other in words until they fall silent, season after season. */
final class TalkativeGame {
  /** A small budget makes the game quick to play, and its past no shorter. */
  private static final String QUICK = "diplomat:budget=2000";

  /** A power of this size stands still, so that the game lasts. */
  private static final int LARGEST = 10;

  private record Post(Power from, Letter letter) {}

  private final Map<Power, Session> sessions = new TreeMap<>();
  private Position position = Board.standard().start();

  TalkativeGame(long seed) {
    for (Power power : position.board().powers()) {
      sessions.put(power, Session.builder(QUICK, power).seed(seed++).start(position));
    }
  }

  /** Plays up to a year's spring, whose talk is then over and whose orders are due. */
  void playTo(int year) {
    talk();
    while (position.phase().year() < year) {
      List<Order> orders = new ArrayList<>();
      for (Power power : position.survivors()) {
        List<Order> given = session(power).orders();
        if (position.centerCount(power) < LARGEST || !position.phase().isMovement()) {
          orders.addAll(given);
        }
      }
      position = Adjudicator.adjudicate(position, orders).after();
      sessions.values().forEach(session -> session.played(orders, position));
      talk();
    }
  }

  Position position() {
    return position;
  }

  /** A power's saved session, for a Diplomat with the default budget. */
  String saved(Power power) {
    return Session.load(session(power).save(), PlayerFactory.fromSpec("diplomat")).save();
  }

  private Session session(Power power) {
    return Objects.requireNonNull(sessions.get(power));
  }

  private void talk() {
    Deque<Post> post = new ArrayDeque<>();
    for (Power power : position.survivors()) {
      session(power).talk().forEach(letter -> post.add(new Post(power, letter)));
    }
    while (!post.isEmpty()) {
      Post next = post.remove();
      Mail mail = Mail.of(next.from(), next.letter().text()).to(next.letter().to());
      for (Power to : next.letter().to()) {
        session(to).receive(mail).letters().forEach(reply -> post.add(new Post(to, reply)));
      }
    }
  }
}

package dev.diplomat.quickstart;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Message;
import dev.diplomat.player.History;
import dev.diplomat.player.Player;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;

/** A whole game loop without a table: talk, orders, adjudication and the record. */
public final class RunYourOwnLoop {
  private RunYourOwnLoop() {}

  /** Plays two years among Diplomats, and prints where they end. */
  public static void main(String[] args) {
    Map<Power, Player> players = new TreeMap<>();
    for (Power power : Board.standard().powers()) {
      players.put(power, Diplomat.builder().budget(300).seed(7).build());
    }
    System.out.println(play(players, 1902).position());
  }

  static GameRecord play(Map<Power, Player> players, int lastYear) {
    Function<Power, Player> seat = power -> Objects.requireNonNull(players.get(power));
    Position position = Board.standard().start();
    Postmaster post = Postmaster.of(position.board());
    GameRecord.Builder record = GameRecord.builder(position);
    History history = History.empty();
    while (position.winner().isEmpty() && position.phase().year() <= lastYear) {
      List<Message> mail = new ArrayList<>();
      int rounds = position.phase().isMovement() ? 3 : 0;
      for (int round = 1; round <= rounds; round++) {
        for (Power power : position.survivors()) {
          Turn turn = turn(position, power, history, post).round(round, rounds - round).build();
          mail.addAll(post.send(power, seat.apply(power).negotiate(turn)));
        }
      }
      List<Order> orders = new ArrayList<>();
      for (Power power : position.survivors()) {
        if (position.awaitsOrders(power)) {
          orders.addAll(seat.apply(power).orders(turn(position, power, history, post).build()));
        }
      }
      Adjudication played = Adjudicator.adjudicate(position, orders);
      players.values().forEach(player -> player.observe(played));
      record.messages(mail).played(played);
      history = history.then(played, mail);
      position = played.after();
    }
    return record.build();
  }

  private static Turn.Builder turn(Position now, Power power, History history, Postmaster post) {
    return Turn.builder(now, power).history(history.seenBy(power)).inbox(post.collect(power));
  }
}

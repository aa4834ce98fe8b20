package dev.diplomat.bots;

import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/** See {@link Bots#random}. */
final class RandomBot implements Player {
  private final Seat seat;

  RandomBot(Seat seat) {
    this.seat = seat;
  }

  @Override
  public List<Order> orders(Turn turn) {
    Random random = seat.random(turn.phase());
    SortedMap<Province, List<Order>> choices = new TreeMap<>();
    for (Order order : turn.legalOrders()) {
      if (order instanceof Order.ForUnit given) {
        choices.computeIfAbsent(given.unit().province(), province -> new ArrayList<>()).add(order);
      }
    }
    List<Order> orders = new ArrayList<>();
    choices.values().forEach(legal -> orders.add(legal.get(random.nextInt(legal.size()))));
    if (turn.phase().kind() != Phase.Kind.ADJUSTMENT) {
      return List.copyOf(orders);
    }
    Collections.shuffle(orders, random);
    return List.copyOf(orders.subList(0, Math.abs(turn.position().adjustment(turn.power()))));
  }
}

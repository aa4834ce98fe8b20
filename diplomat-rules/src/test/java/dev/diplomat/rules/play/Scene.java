package dev.diplomat.rules.play;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sets up a movement phase from its orders: each order's unit stands where the order says. */
final class Scene {
  private final Position.Builder position = Position.builder(Board.standard());
  private final Map<Power, List<String>> given = new TreeMap<>();

  Scene with(Power power, String... orders) {
    for (String order : orders) {
      String[] words = order.split(" ", -1);
      position.units(power, words[0] + " " + words[1]);
    }
    given.put(power, List.of(orders));
    return this;
  }

  Adjudication play() {
    Position start = position.build();
    List<Order> orders = new ArrayList<>();
    given.forEach(
        (power, texts) -> texts.forEach(text -> orders.add(start.parseOrder(power, text))));
    return Adjudicator.adjudicate(start, orders);
  }

  static Adjudication play(Position position, String... orders) {
    return Adjudicator.adjudicate(
        position, Arrays.stream(orders).map(position::parseOrder).toList());
  }

  /** The first result for the unit in a province. */
  static OrderResult at(Adjudication phase, String province) {
    return phase.results().stream()
        .filter(
            result ->
                result.order() instanceof Order.ForUnit order
                    && order.unit().province().id().equals(province))
        .findFirst()
        .orElseThrow();
  }

  static List<String> sentences(Adjudication phase) {
    return phase.results().stream().map(OrderResult::toString).toList();
  }
}

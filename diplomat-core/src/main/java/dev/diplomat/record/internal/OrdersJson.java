package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnreadableOrderException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The orders of a phase. Under {@code orders} stands what the units really tried, so that an engine
 * with other habits about illegal and missing orders replays the same game. Where the players gave
 * anything else, that stands beside it, in a form that reads back exactly.
 */
public final class OrdersJson {
  private OrdersJson() {}

  /** The effective orders, power by power, and within a power in the sequence given. */
  public static List<Order> listed(Adjudication adjudication) {
    List<Order> given = adjudication.givenOrders();
    return adjudication.effectiveOrders().stream()
        .sorted(
            Comparator.comparing(Order::power)
                .thenComparing(given::indexOf, Integer::compareUnsigned))
        .toList();
  }

  public static ObjectNode write(List<Power> powers, List<Order> orders) {
    ObjectNode byPower = Json.object();
    powers.forEach(power -> byPower.putArray(power.name()));
    orders.forEach(order -> byPower.withArrayProperty(order.power().name()).add(order.toString()));
    return byPower;
  }

  /** Reads the orders of a phase, and lists those that are no order at all. */
  public static List<Order> read(Position position, JsonValue byPower, List<String> unreadable) {
    List<Order> orders = new ArrayList<>();
    byPower
        .byPower(position.board())
        .forEach(
            (power, texts) -> {
              for (String text : limited(texts, GameLimits.MAX_ORDERS)) {
                try {
                  orders.addAll(readEntry(position, power, text));
                } catch (IllegalArgumentException e) {
                  unreadable.add(power + ", " + Json.quote(text) + ": " + e.getMessage());
                }
              }
            });
    orders.sort(Comparator.comparing(Order::power));
    return orders;
  }

  /** One entry of a list of orders: an order as it was printed, or whatever a person typed. */
  public static List<Order> readEntry(Position position, Power power, String text) {
    try {
      return List.of(position.parseSavedOrder(power, text));
    } catch (UnreadableOrderException notOneOrder) {
      return position.parseOrderLine(power, text);
    }
  }

  /** Each as its power, its canonical text, and the power of any unit that it helps. */
  public static ArrayNode writeExactly(List<Order> orders, int powers) {
    GameLimits.checkCount(orders.size(), "orders in a phase", GameLimits.MAX_ORDERS * powers);
    return Json.texts(
        orders.stream()
            .map(
                order ->
                    order.power()
                        + " "
                        + order
                        + helped(order).map(it -> " " + it.power()).orElse(""))
            .toList());
  }

  public static List<Order> readExactly(JsonValue texts, int powers) {
    return limited(texts, GameLimits.MAX_ORDERS * powers).stream()
        .map(text -> texts.reading(() -> Json.at(Json.quote(text), () -> exact(text))))
        .toList();
  }

  /** Results in the words of the Python package, by unit. */
  public static ObjectNode results(Adjudication adjudication) {
    ObjectNode results = Json.object();
    boolean retreats = adjudication.before().phase().kind() == Phase.Kind.RETREAT;
    for (OrderResult result : adjudication.results()) {
      if (result.outcome() != Outcome.ILLEGAL && result.order() instanceof Order.ForUnit order) {
        ArrayNode words = results.withArrayProperty(order.unit().toString());
        word(result.outcome()).ifPresent(words::add);
        if (result.dislodgedBy().isPresent()) {
          words.add("dislodged");
        } else if (retreats && result.outcome() == Outcome.BOUNCED) {
          words.add("disband");
        }
      }
    }
    return results;
  }

  private static Optional<String> word(Outcome outcome) {
    return switch (outcome) {
      case BOUNCED -> Optional.of("bounce");
      case CUT -> Optional.of("cut");
      case VOID -> Optional.of("void");
      case NO_CONVOY, DISRUPTED, PARADOX -> Optional.of("no convoy");
      case DISBANDED -> Optional.of("disband");
      default -> Optional.empty();
    };
  }

  private static List<String> limited(JsonValue texts, int limit) {
    GameLimits.checkCount(texts.node().size(), "orders in " + texts.path(), limit);
    return texts.texts();
  }

  private static Optional<Unit> helped(Order order) {
    if (order instanceof Order.SupportHold support) {
      return Optional.of(support.supported());
    } else if (order instanceof Order.SupportMove support) {
      return Optional.of(support.supported());
    } else if (order instanceof Order.Convoy convoy) {
      return Optional.of(convoy.army());
    }
    return Optional.empty();
  }

  private static Order exact(String text) {
    String[] words = text.toUpperCase(Locale.ROOT).split(" ", 11);
    Power power = Power.of(words[0]);
    if (words.length == 2 && words[1].equals("WAIVE")) {
      return Order.waive(power);
    }
    String shape = words.length < 4 ? "" : words[3] + words.length;
    return switch (shape) {
      case "H4" -> Order.hold(unit(words));
      case "D4" -> Order.disband(unit(words));
      case "B4" -> Order.build(unit(words));
      case "R5" -> Order.retreat(unit(words), Location.of(words[4]));
      case "-5", "-6" -> new Order.Move(unit(words), Location.of(words[4]), words.length == 6);
      case "S7" -> Order.supportHold(unit(words), helpedUnit(words));
      case "S9" -> Order.supportMove(unit(words), helpedUnit(words), Location.of(words[7]));
      case "C9" -> Order.convoy(unit(words), helpedUnit(words), Province.of(words[7]));
      default -> throw new IllegalArgumentException("write it like FRANCE A PAR - BUR");
    };
  }

  private static Unit unit(String[] words) {
    return Unit.of(Power.of(words[0]), words[1] + " " + words[2]);
  }

  private static Unit helpedUnit(String[] words) {
    return Unit.of(Power.of(words[words.length - 1]), words[4] + " " + words[5]);
  }
}

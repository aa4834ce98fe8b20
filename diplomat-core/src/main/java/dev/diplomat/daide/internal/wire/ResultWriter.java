package dev.diplomat.daide.internal.wire;

import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells what became of a phase's orders, as {@code ORD} messages. */
public final class ResultWriter {
  private ResultWriter() {}

  public static List<String> of(Adjudication adjudication, Notation notation) {
    Position position = adjudication.before();
    // A unit with nowhere to retreat has a second result, so each unit's first one counts.
    Map<Province, OrderResult> results = new HashMap<>();
    Map<Province, Order> hopeless = new HashMap<>();
    for (OrderResult result : adjudication.results()) {
      if (result.order() instanceof Order.ForUnit order) {
        if (result.outcome() != Outcome.ILLEGAL) {
          results.putIfAbsent(order.unit().province(), result);
        } else if (helpsUnitOnBoard(order, position)) {
          hopeless.put(order.unit().province(), order);
        }
      }
    }
    Set<Order> carriers = new HashSet<>(adjudication.effectiveOrders());
    List<String> messages = new ArrayList<>();
    for (Order effective : withWaives(position, adjudication.effectiveOrders())) {
      Order order = effective;
      String note = "SUC";
      if (effective instanceof Order.ForUnit given) {
        OrderResult result = results.get(given.unit().province());
        if (result != null) {
          order =
              result.isDefault() ? hopeless.getOrDefault(given.unit().province(), order) : order;
          note = order.equals(effective) ? note(order, result.outcome()) : "NSO";
          note = result.dislodgedBy().isEmpty() ? note : (note + " RET").replace("SUC ", "");
        }
      }
      String text = DaideOrder.of(order, position, carriers::contains).write(notation);
      messages.add("ORD (" + Notation.turn(position.phase()) + ") " + text + " (" + note + ")");
    }
    return messages;
  }

  /** In DAIDE every build that is not made is waived, even one for which there is no room. */
  public static List<Order> withWaives(Position position, List<Order> effective) {
    List<Order> orders = new ArrayList<>(effective);
    if (position.phase().kind() == Phase.Kind.ADJUSTMENT) {
      for (Power power : position.board().powers()) {
        int used = (int) effective.stream().filter(order -> order.power().equals(power)).count();
        int unused = position.centerCount(power) - position.units(power).size() - used;
        orders.addAll(Collections.nCopies(Math.max(0, unused), Order.waive(power)));
      }
    }
    return orders;
  }

  /** Whether an illegal order is a support or a convoy that a client could make sense of. */
  private static boolean helpsUnitOnBoard(Order.ForUnit order, Position position) {
    if (!position.phase().isMovement() || !position.units().contains(order.unit())) {
      return false;
    }
    List<Province> provinces = position.board().provinces();
    return order instanceof Order.SupportMove support
        ? position.units().contains(support.supported())
            && provinces.contains(support.to().province())
        : order instanceof Order.Convoy convoy
            && position.units().contains(convoy.army())
            && provinces.contains(convoy.to());
  }

  private static String note(Order order, Outcome outcome) {
    return switch (outcome) {
      case BOUNCED -> "BNC";
      case CUT -> "CUT";
      case VOID, NO_CONVOY -> "NSO";
      case DISRUPTED, PARADOX -> order instanceof Order.Move ? "DSR" : "SUC";
      default -> "SUC";
    };
  }
}

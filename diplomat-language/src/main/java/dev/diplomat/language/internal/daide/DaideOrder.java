package dev.diplomat.language.internal.daide;

import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An order with what DAIDE adds to it.
 *
 * @param season the kind of phase to which its verb belongs
 * @param route the seas that a move by convoy names; otherwise empty
 */
public record DaideOrder(Order order, Phase.Kind season, List<Province> route) {
  /** More than any number of fleets that were told to convoy can cost. */
  private static final int COST_OF_A_STRANGER = 1000;

  private record Path(List<Province> provinces, int cost) {}

  /**
   * An order in a position. A convoy is routed through the fleets that will carry it, if it can.
   */
  public static DaideOrder of(Order order, Position position, Predicate<Order> isGiven) {
    List<Province> route =
        order instanceof Order.Move move && move.viaConvoy()
            ? route(move.unit(), move.to().province(), position, isGiven)
            : List.of();
    return new DaideOrder(order, position.phase().kind(), route);
  }

  /** The cheapest chain of fleets from an army to a shore; empty if there is none. */
  static List<Province> route(Unit army, Province to, Position position, Predicate<Order> isGiven) {
    Queue<Path> paths = new PriorityQueue<>(Comparator.comparingInt(Path::cost));
    paths.add(new Path(List.of(), 0));
    Set<Province> seen = new HashSet<>();
    while (!paths.isEmpty()) {
      Path path = paths.remove();
      List<Province> seas = path.provinces();
      List<Province> neighbors =
          position.board().neighbors(seas.isEmpty() ? army.province() : seas.get(seas.size() - 1));
      if (!seas.isEmpty() && neighbors.contains(to)) {
        return seas;
      }
      for (Province next : neighbors) {
        Unit fleet = position.unitAt(next).orElse(null);
        if (fleet != null && position.board().terrain(next).allowsConvoy() && seen.add(next)) {
          List<Province> longer = new ArrayList<>(seas);
          longer.add(next);
          int cost = isGiven.test(Order.convoy(fleet, army, to)) ? 1 : COST_OF_A_STRANGER;
          paths.add(new Path(longer, path.cost() + cost));
        }
      }
    }
    return List.of();
  }

  public static DaideOrder read(Expr group, Notation notation) {
    if (!group.asGroup().get(0).isGroup()) {
      Order waive = Order.waive(notation.power(group.get(0)));
      group.sized(2).get(1).expect("WVE");
      return new DaideOrder(waive, Phase.Kind.ADJUSTMENT, List.of());
    }
    Unit unit = notation.unit(group.get(0));
    String verb = group.get(1).word();
    List<Province> route = new ArrayList<>();
    Order order =
        switch (verb) {
          case "HLD", "DSB", "REM", "BLD" -> {
            group.sized(2);
            yield verb.equals("HLD")
                ? Order.hold(unit)
                : verb.equals("BLD") ? Order.build(unit) : Order.disband(unit);
          }
          case "MTO" -> Order.move(unit, notation.location(group.sized(3).get(2)));
          case "RTO" -> Order.retreat(unit, notation.location(group.sized(3).get(2)));
          case "SUP" -> {
            Unit helped = notation.unit(group.get(2));
            yield group.size() == 3
                ? Order.supportHold(unit, helped)
                : Order.supportMove(unit, helped, notation.location(after("MTO", group)));
          }
          case "CVY" ->
              Order.convoy(
                  unit, notation.unit(group.get(2)), notation.province(after("CTO", group)));
          case "CTO" -> {
            Province to = notation.province(group.get(2));
            if (group.size() > 3) {
              after("VIA", group).asGroup().from(0).forEach(it -> route.add(notation.province(it)));
            }
            yield Order.moveByConvoy(unit, to);
          }
          default -> throw group.get(1).unexpected("an order");
        };
    Phase.Kind season =
        switch (verb) {
          case "RTO", "DSB" -> Phase.Kind.RETREAT;
          case "BLD", "REM" -> Phase.Kind.ADJUSTMENT;
          default -> Phase.Kind.MOVEMENT;
        };
    return new DaideOrder(order, season, route);
  }

  /** The last part of an order of five, which a certain word precedes. */
  private static Expr after(String word, Expr order) {
    order.get(3).expect(word);
    return order.sized(5).get(4);
  }

  /** The order in brackets. */
  public String write(Notation notation) {
    return order instanceof Order.ForUnit given
        ? "((" + notation.write(given.unit()) + ") " + deed(notation) + ")"
        : "(" + notation.token(order.power()) + " WVE)";
  }

  private String deed(Notation notation) {
    if (order instanceof Order.Move move) {
      String to = notation.write(move.to());
      return route.isEmpty()
          ? "MTO " + to
          : "CTO " + to + " VIA (" + notation.writeProvinces(route) + ")";
    } else if (order instanceof Order.SupportHold support) {
      return "SUP (" + notation.write(support.supported()) + ")";
    } else if (order instanceof Order.SupportMove support) {
      String to = notation.write(Location.of(support.to().province()));
      return "SUP (" + notation.write(support.supported()) + ") MTO " + to;
    } else if (order instanceof Order.Convoy convoy) {
      return "CVY (" + notation.write(convoy.army()) + ") CTO " + notation.token(convoy.to());
    } else if (order instanceof Order.Retreat retreat) {
      return "RTO " + notation.write(retreat.to());
    } else if (order instanceof Order.Disband) {
      return season == Phase.Kind.RETREAT ? "DSB" : "REM";
    }
    return order instanceof Order.Build ? "BLD" : "HLD";
  }
}

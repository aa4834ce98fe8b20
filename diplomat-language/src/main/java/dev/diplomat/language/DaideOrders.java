package dev.diplomat.language;

import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.List;

/** The orders within XDO. */
final class DaideOrders {
  private DaideOrders() {}

  /**
   * Reads an order that {@link DaideSyntax} has passed.
   *
   * @throws IllegalArgumentException if it names a coast that no board of ours has
   */
  static Term.Perform read(Node node, DaideTokens tokens) {
    String verb = node.get(1).text();
    if (verb.equals("WVE")) {
      return Terms.perform(Order.waive(tokens.power(node.head())));
    }
    Unit unit = unit(node.get(0), tokens);
    Order order =
        switch (verb) {
          case "HLD" -> Order.hold(unit);
          case "MTO" -> Order.move(unit, location(node.get(2), tokens));
          case "RTO" -> Order.retreat(unit, location(node.get(2), tokens));
          case "CTO" -> Order.moveByConvoy(unit, tokens.province(node.get(2).text()));
          case "SUP" ->
              node.size() == 3
                  ? Order.supportHold(unit, unit(node.get(2), tokens))
                  : Order.supportMove(
                      unit, unit(node.get(2), tokens), location(node.get(4), tokens));
          case "CVY" ->
              Order.convoy(unit, unit(node.get(2), tokens), tokens.province(node.get(4).text()));
          case "BLD" -> Order.build(unit);
          default -> Order.disband(unit);
        };
    List<Node> seas = verb.equals("CTO") ? node.get(4).items() : List.of();
    return new Term.Perform(
        order,
        seas.stream().map(sea -> tokens.province(sea.text())).toList(),
        verb.equals("REM") ? Time.THIS_WINTER : Time.NOW);
  }

  private static Unit unit(Node node, DaideTokens tokens) {
    UnitType type = node.get(1).text().equals("AMY") ? UnitType.ARMY : UnitType.FLEET;
    return new Unit(tokens.power(node.head()), type, location(node.get(2), tokens));
  }

  private static Location location(Node node, DaideTokens tokens) {
    if (!node.isGroup()) {
      return Location.of(tokens.province(node.text()));
    }
    for (Coast coast : Coast.values()) {
      if (token(coast).equals(node.get(1).text())) {
        return Location.of(tokens.province(node.head()), coast);
      }
    }
    throw new IllegalArgumentException(node + " is no north, east, south or west coast");
  }

  static String write(Term.Perform perform, DaideTokens tokens) {
    if (!(perform.order() instanceof Order.ForUnit order)) {
      return tokens.token(perform.order().power()) + " WVE";
    }
    String unit = write(order.unit(), tokens);
    if (order instanceof Order.Move move) {
      if (!move.viaConvoy()) {
        return unit + " MTO " + write(move.to(), tokens);
      } else if (perform.route().isEmpty()) {
        throw DaideWriter.lacks("a move by convoy without a route", perform);
      }
      String route = " VIA (" + tokens.provinces(perform.route()) + ")";
      return unit + " CTO " + write(move.to(), tokens) + route;
    } else if (order instanceof Order.SupportHold support) {
      return unit + " SUP " + write(support.supported(), tokens);
    } else if (order instanceof Order.SupportMove support) {
      if (support.to().coast().isPresent()) {
        throw DaideWriter.lacks("support to one coast only", perform);
      }
      String to = " MTO " + write(support.to(), tokens);
      return unit + " SUP " + write(support.supported(), tokens) + to;
    } else if (order instanceof Order.Convoy convoy) {
      return unit + " CVY " + write(convoy.army(), tokens) + " CTO " + tokens.token(convoy.to());
    } else if (order instanceof Order.Retreat retreat) {
      return unit + " RTO " + write(retreat.to(), tokens);
    } else if (order instanceof Order.Disband) {
      return unit + (isRemoval(order, perform.time()) ? " REM" : " DSB");
    }
    return unit + (order instanceof Order.Hold ? " HLD" : " BLD");
  }

  private static String write(Unit unit, DaideTokens tokens) {
    String type = unit.type() == UnitType.ARMY ? " AMY " : " FLT ";
    return "(" + tokens.token(unit.power()) + type + write(unit.location(), tokens) + ")";
  }

  private static String write(Location location, DaideTokens tokens) {
    String province = tokens.token(location.province());
    return location.coast().map(c -> "(" + province + " " + token(c) + ")").orElse(province);
  }

  private static String token(Coast coast) {
    return coast.abbreviation() + "S";
  }

  /** DAIDE has two verbs for our one disband: REM in winter, and DSB in a retreat. */
  static boolean isRemoval(Order order, Time time) {
    return order instanceof Order.Disband
        && (time.equals(Time.THIS_WINTER)
            || (!DaideWriter.isSpan(time)
                && time.first().filter(p -> p.kind() == Phase.Kind.ADJUSTMENT).isPresent()));
  }

  /** Whether a term, moved to another time, would still be written with the same verb. */
  static boolean keepsItsVerb(Term.Timed term, Time time) {
    return !(term instanceof Term.Perform perform)
        || isRemoval(perform.order(), perform.time()) == isRemoval(perform.order(), time);
  }
}

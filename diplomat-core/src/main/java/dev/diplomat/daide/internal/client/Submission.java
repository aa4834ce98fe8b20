package dev.diplomat.daide.internal.client;

import static java.util.stream.Collectors.joining;

import dev.diplomat.daide.internal.wire.ResultWriter;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.Collections;
import java.util.List;

/** A client's orders. A server waits for a full, legal set, which a player need not give. */
final class Submission {
  private Submission() {}

  /** The player's legal orders, and for the rest what the rules would do without any. */
  static List<Order> complete(
      Position position, Power power, List<Order> given, List<Unit> doomed) {
    List<Order> own = given.stream().filter(order -> order.power().equals(power)).toList();
    List<Order> orders =
        ResultWriter.withWaives(position, Adjudicator.adjudicate(position, own).effectiveOrders());
    doomed.forEach(unit -> orders.add(Order.disband(unit)));
    orders.removeIf(order -> !order.power().equals(power));
    return orders;
  }

  /** Plain orders for what a MIS message lists, after the server has refused some of ours. */
  static List<Order> mend(
      Expr missing, Position position, Power power, List<Order> sent, Notation notation) {
    if (position.phase().kind() != Phase.Kind.ADJUSTMENT) {
      return missing.from(1).stream()
          .map(notation::leadingUnit)
          .map(unit -> position.phase().isMovement() ? Order.hold(unit) : Order.disband(unit))
          .toList();
    }
    int disbands = missing.only(1).number();
    return disbands < 0
        ? Collections.nCopies(Math.min(-disbands, position.centerCount(power)), Order.waive(power))
        : position.units(power).stream()
            .map(Order::disband)
            .filter(order -> !sent.contains(order))
            .limit(disbands)
            .toList();
  }

  /** It names the turn, so that orders that come late are not taken for the next turn's. */
  static String message(Position position, List<Order> orders, Notation notation) {
    return orders.stream()
        .map(order -> DaideOrder.of(order, position, orders::contains).write(notation))
        .collect(joining(" ", "SUB (" + Notation.turn(position.phase()) + ") ", ""));
  }
}

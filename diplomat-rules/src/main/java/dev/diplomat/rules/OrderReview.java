package dev.diplomat.rules;

import dev.diplomat.rules.OrderWarning.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds slips by playing a power's orders alone, and seeing what fails through its own doing. */
final class OrderReview {
  private OrderReview() {}

  static List<OrderWarning> of(Position position, Power power, Collection<? extends Order> orders) {
    List<OrderWarning> warnings = new ArrayList<>();
    List<Order> own = new ArrayList<>();
    for (Order order : orders) {
      if (order.power().equals(power)) {
        own.add(order);
      } else {
        warnings.add(warning(Kind.ILLEGAL, order, "illegal: it is an order for " + order.power()));
      }
    }
    int buildsLeft = position.adjustment(power);
    for (OrderResult result : Adjudicator.adjudicate(position, own).results(power)) {
      (result.isDefault() ? ofDefault(position, result) : ofGiven(power, result))
          .ifPresent(warnings::add);
      buildsLeft -= result.outcome() == Outcome.BUILT || result.outcome() == Outcome.WAIVED ? 1 : 0;
    }
    if (buildsLeft > 0) {
      warnings.add(
          new OrderWarning(Kind.UNUSED_BUILD, null, power + " may build " + buildsLeft + " more"));
    }
    return List.copyOf(warnings);
  }

  private static Optional<OrderWarning> ofDefault(Position position, OrderResult result) {
    Unit unit = ((Order.ForUnit) result.order()).unit();
    String message =
        switch (position.phase().kind()) {
          case MOVEMENT -> unit + " has no legal order, and will hold";
          case RETREAT -> unit + " has no legal order, and will disband";
          case ADJUSTMENT -> "too few disbands: " + unit + " will be removed";
        };
    return Optional.of(new OrderWarning(Kind.MISSING_ORDER, null, message));
  }

  private static Optional<OrderWarning> ofGiven(Power power, OrderResult result) {
    Order order = result.order();
    Optional<Order> ownCulprit = result.culprit().filter(culprit -> culprit.power().equals(power));
    return switch (result.outcome()) {
      case ILLEGAL -> Optional.of(warning(Kind.ILLEGAL, order, result.reason()));
      case BOUNCED ->
          ownCulprit.map(
              culprit -> warning(Kind.SELF_BOUNCE, order, "it will bounce with " + culprit));
      case VOID ->
          ownCulprit.map(
              culprit ->
                  order instanceof Order.Convoy
                      ? warning(
                          Kind.UNUSED_CONVOY,
                          order,
                          "nobody uses this convoy: the army has " + culprit)
                      : warning(Kind.UNMATCHED_SUPPORT, order, "it does not match " + culprit));
      case NO_CONVOY ->
          order instanceof Order.Move
              ? Optional.of(
                  warning(
                      Kind.MISSING_CONVOY,
                      order,
                      "the fleets of " + power + " are not ordered to convoy it all the way"))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static OrderWarning warning(Kind kind, Order order, String problem) {
    return new OrderWarning(kind, order, order + ": " + problem);
  }
}

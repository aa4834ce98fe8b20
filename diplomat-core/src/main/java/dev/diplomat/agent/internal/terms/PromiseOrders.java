package dev.diplomat.agent.internal.terms;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The orders by which a promise to do something can be carried out. */
public final class PromiseOrders {
  private PromiseOrders() {}

  /** Who is to act, if the term is something to be done. */
  public static Optional<Power> doer(Term term) {
    if (term instanceof Term.Perform perform) {
      return Optional.of(perform.order().power());
    } else if (term instanceof Term.Attack attack) {
      return Optional.of(attack.power());
    } else if (term instanceof Term.Defend defend) {
      return Optional.of(defend.power());
    } else if (term instanceof Term.MoveAgainst move) {
      return Optional.of(move.power());
    }
    return term instanceof Term.Help help ? Optional.of(help.helper()) : Optional.empty();
  }

  /** Whether a time includes a phase. */
  public static boolean includes(Time time, Phase phase) {
    if (time.equals(Time.THIS_WINTER)) {
      return phase.kind() == Phase.Kind.ADJUSTMENT;
    }
    return !time.isOver(phase) && time.first().map(it -> it.compareTo(phase) <= 0).orElse(true);
  }

  /** The legal orders, each enough by itself, that do a deed now; the preferred ones come first. */
  public static List<Order> of(Term deed, Position position, List<Order> preferred) {
    Power doer = doer(deed).orElseThrow();
    if (!position.board().powers().contains(doer)) {
      return List.of();
    }
    List<Order> legal = position.legalOrders(doer);
    if (deed instanceof Term.Perform perform) {
      Order order = perform.order();
      if (legal.contains(order) || position.isLegal(order)) {
        return deed.judge(position, List.of(order)).keptBy().contains(doer)
            ? List.of(order)
            : List.of();
      }
      return List.of();
    }
    return legal.stream()
        .filter(order -> isDirect(order, deed, position))
        .filter(order -> deed.judge(position, List.of(order)).keptBy().contains(doer))
        .sorted(
            Comparator.comparing((Order order) -> !preferred.contains(order))
                .thenComparing(order -> !(order instanceof Order.Hold))
                .thenComparing(order -> !isPlainMove(order)))
        .toList();
  }

  private static boolean isPlainMove(Order order) {
    return order instanceof Order.Move move && !move.viaConvoy();
  }

  /** Leaves out what satisfies the letter of a promise, but is not what anybody means by it. */
  private static boolean isDirect(Order order, Term deed, Position position) {
    if (deed instanceof Term.Help help) {
      boolean garrisoned =
          help.province()
              .flatMap(position::unitAt)
              .map(Unit::power)
              .equals(Optional.of(help.helped()));
      return garrisoned ? order instanceof Order.SupportHold : !isByConvoy(order);
    } else if (deed instanceof Term.Defend defend) {
      Optional<Unit> garrison = position.unitAt(defend.province());
      if (garrison.map(Unit::power).equals(Optional.of(defend.power()))) {
        return order.equals(Order.hold(garrison.orElseThrow()));
      }
      return isPlainMove(order) || order instanceof Order.SupportHold;
    }
    return isPlainMove(order);
  }

  private static boolean isByConvoy(Order order) {
    return order instanceof Order.Move move && move.viaConvoy();
  }

  /** An exact order as terms, with the move that it supports or convoys. */
  public static Term spelledOut(Order order) {
    Term term = Terms.perform(order);
    return helpedMove(order).map(move -> term.and(Terms.perform(move))).orElse(term);
  }

  /** The move without which a support or a convoy is void. */
  public static Optional<Order> helpedMove(Order order) {
    if (order instanceof Order.SupportMove support) {
      return Optional.of(Order.move(support.supported(), support.to()));
    }
    return order instanceof Order.Convoy convoy
        ? Optional.of(Order.moveByConvoy(convoy.army(), convoy.to()))
        : Optional.empty();
  }

  /** Whether two orders are for one unit. */
  public static boolean shareUnit(Order one, Order other) {
    return one instanceof Order.ForUnit first
        && other instanceof Order.ForUnit second
        && first.unit().province().equals(second.unit().province());
  }

  /** The moves by which a unit could leave: the preferred first, and then the least provoking. */
  static List<Order> exits(Unit unit, Position position, List<Order> preferred) {
    return position.legalOrders(unit).stream()
        .filter(PromiseOrders::isPlainMove)
        .sorted(
            Comparator.comparing((Order order) -> !preferred.contains(order))
                .thenComparing(order -> isContested((Order.Move) order, position)))
        .toList();
  }

  private static boolean isContested(Order.Move move, Position position) {
    Province to = move.to().province();
    return position.unitAt(to).isPresent()
        || position.owner(to).filter(owner -> !owner.equals(move.power())).isPresent();
  }
}

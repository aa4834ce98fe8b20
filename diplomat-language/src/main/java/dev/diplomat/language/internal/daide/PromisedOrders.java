package dev.diplomat.language.internal.daide;

import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;

/** The orders within XDO, as terms. */
final class PromisedOrders {
  private PromisedOrders() {}

  /**
   * Reads an order that {@link DaideSyntax} has passed.
   *
   * @throws IllegalArgumentException if it names a coast that no board of ours has
   */
  static Term.Perform read(Expr group, Notation notation) {
    DaideOrder read = DaideOrder.read(group, notation);
    boolean removal =
        read.order() instanceof Order.Disband && read.season() == Phase.Kind.ADJUSTMENT;
    return new Term.Perform(read.order(), read.route(), removal ? Time.THIS_WINTER : Time.NOW);
  }

  /** The order in brackets. */
  static String write(Term.Perform perform, Notation notation) {
    Order order = perform.order();
    if (order instanceof Order.Move move && move.viaConvoy() && perform.route().isEmpty()) {
      throw new MissingForm("a move by convoy without a route", perform);
    } else if (order instanceof Order.SupportMove support && support.to().coast().isPresent()) {
      throw new MissingForm("support to one coast only", perform);
    }
    // The season matters to a disband alone.
    Phase.Kind season =
        isRemoval(order, perform.time()) ? Phase.Kind.ADJUSTMENT : Phase.Kind.RETREAT;
    return new DaideOrder(order, season, perform.route()).write(notation);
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

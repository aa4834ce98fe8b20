package dev.diplomat.agent.internal.terms;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.daide.PressSignals;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;

/** DAIDE's DMZ asks more than our "will not enter": the units in it must also leave. */
final class DaideZones {
  private DaideZones() {}

  /**
   * A deal with the leaving spelled out. A search cannot be told to leave, so each unit of ours
   * gets an order: the preferred one if that will do, and otherwise the least provoking.
   */
  static Term withExits(Term deal, Position position, Power self, List<Order> preferred) {
    return Terms.allOf(
        PressSignals.withLeaving(deal, position).parts().stream()
            .map(
                part ->
                    part instanceof Term.Not not
                            && not.term() instanceof Term.Defend stay
                            && stay.power().equals(self)
                            && !deal.parts().contains(part)
                        ? exit(stay.province(), deal, position, preferred).orElse(part)
                        : part)
            .toList());
  }

  private static Optional<Term> exit(
      Province from, Term deal, Position position, List<Order> preferred) {
    return PromiseOrders.exits(position.unitAt(from).orElseThrow(), position, preferred).stream()
        .filter(order -> !deal.judge(position, List.of(order)).brokenBy().contains(order.power()))
        .findFirst()
        .map(Terms::perform);
  }
}

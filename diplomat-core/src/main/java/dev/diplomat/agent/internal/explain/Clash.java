package dev.diplomat.agent.internal.explain;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What an order of ours did to a foreign one in a phase, or the foreign one to us.
 *
 * @param province where it happened
 */
record Clash(Kind kind, Province province, Order.ForUnit theirs) {
  enum Kind {
    /** Our move cuts their support. */
    WE_CUT,
    /** Our unit keeps their move out. */
    WE_BOUNCE,
    /** Their move gets into one of our centres. */
    THEY_TAKE,
    /** Their move drives our unit out. */
    THEY_DISLODGE,
    /** Their unit keeps our move out, by moving or by standing there. */
    THEY_BOUNCE,
    /** Their move cuts our support. */
    THEY_CUT,
    /** Their move gets into any other province. */
    THEY_ADVANCE;

    boolean isAgainstUs() {
      return this != WE_CUT && this != WE_BOUNCE;
    }
  }

  static List<Clash> in(Adjudication phase, Power self) {
    List<Clash> clashes = new ArrayList<>();
    for (OrderResult result : phase.results()) {
      if (result.order() instanceof Order.ForUnit order) {
        if (order.power().equals(self)) {
          suffered(result, order, self, clashes);
        } else {
          met(phase, result, order, self).ifPresent(clashes::add);
        }
      }
    }
    return clashes;
  }

  private static void suffered(
      OrderResult result, Order.ForUnit ours, Power self, List<Clash> clashes) {
    Province at = ours.unit().province();
    foreign(result.dislodgedBy(), self)
        .ifPresent(theirs -> clashes.add(new Clash(Kind.THEY_DISLODGE, at, theirs)));
    Optional<Order.ForUnit> culprit = foreign(result.culprit(), self);
    if (culprit.isPresent() && result.outcome() == Outcome.BOUNCED) {
      clashes.add(new Clash(Kind.THEY_BOUNCE, Narrator.focus(ours), culprit.get()));
    } else if (culprit.isPresent() && result.outcome() == Outcome.CUT) {
      clashes.add(new Clash(Kind.THEY_CUT, at, culprit.get()));
    }
  }

  private static Optional<Clash> met(
      Adjudication phase, OrderResult result, Order.ForUnit theirs, Power self) {
    boolean ourDoing = result.culprit().filter(it -> it.power().equals(self)).isPresent();
    Province aim = Narrator.focus(theirs);
    if (result.outcome() == Outcome.MOVED || result.outcome() == Outcome.RETREATED) {
      boolean ours = phase.before().owner(aim).equals(Optional.of(self));
      return Optional.of(new Clash(ours ? Kind.THEY_TAKE : Kind.THEY_ADVANCE, aim, theirs));
    } else if (ourDoing && result.outcome() == Outcome.CUT) {
      return Optional.of(new Clash(Kind.WE_CUT, theirs.unit().province(), theirs));
    } else if (ourDoing && result.outcome() == Outcome.BOUNCED) {
      return Optional.of(new Clash(Kind.WE_BOUNCE, aim, theirs));
    }
    return Optional.empty();
  }

  private static Optional<Order.ForUnit> foreign(Optional<Order> order, Power self) {
    return order.filter(it -> !it.power().equals(self)).map(Order.ForUnit.class::cast);
  }

  Unit unit() {
    return theirs.unit();
  }
}

package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.names;

import dev.diplomat.agent.Reasons;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts the figures of strategies into the words of the game. */
final class Narrator {
  private static final int MOST_CONTRASTS = 3;

  private final OrderBasis basis;
  private final Position position;
  private final Power self;

  Narrator(OrderBasis basis) {
    this.basis = basis;
    this.position = basis.position();
    this.self = basis.self();
  }

  /** The province that an order works for; a waived build has none. */
  static Optional<Province> focus(Order order) {
    if (PromiseOrders.helpedMove(order).orElse(order) instanceof Order.Move move) {
      return Optional.of(move.to().province());
    } else if (order instanceof Order.Retreat retreat) {
      return Optional.of(retreat.to().province());
    } else if (order instanceof Order.SupportHold support) {
      return Optional.of(support.supported().province());
    }
    return order instanceof Order.ForUnit own
        ? Optional.of(own.unit().province())
        : Optional.empty();
  }

  static Power beneficiary(Order order) {
    return order instanceof Order.SupportHold support
        ? support.supported().power()
        : PromiseOrders.helpedMove(order).orElse(order).power();
  }

  private static String list(List<Order> orders) {
    return orders.stream().map(Order::toString).collect(Collectors.joining(", "));
  }

  private static long tenths(double share) {
    return Math.round(10 * share);
  }

  private static String cases(double share) {
    return "in " + tenths(share) + " of 10 cases";
  }

  String plan(List<Power> kept, List<Power> broken, List<Reasons.Goal> goals) {
    List<Power> targets =
        goals.stream()
            .flatMap(
                goal -> holder(goal.province()).filter(it -> !it.equals(goal.holder())).stream())
            .filter(power -> !power.equals(self))
            .distinct()
            .sorted()
            .toList();
    List<String> parts = new ArrayList<>();
    parts.add(
        switch (position.phase().kind()) {
          case MOVEMENT -> campaign(targets, goals);
          case RETREAT -> "saves what it can of its dislodged units";
          case ADJUSTMENT -> "brings its units into line with its centres";
        });
    if (!kept.isEmpty()) {
      parts.add("keeps the promise to " + names(kept));
    }
    if (!broken.isEmpty()) {
      parts.add("breaks the promise to " + names(broken));
    }
    return self.displayName() + " " + String.join("; ", parts);
  }

  private String campaign(List<Power> targets, List<Reasons.Goal> goals) {
    List<Province> neutrals =
        goals.stream()
            .filter(goal -> goal.holder().equals(self))
            .map(Reasons.Goal::province)
            .filter(it -> position.board().isCenter(it) && holder(it).isEmpty())
            .toList();
    List<String> aims = new ArrayList<>();
    if (!targets.isEmpty()) {
      aims.add("moves against " + names(targets));
    }
    if (!neutrals.isEmpty()) {
      aims.add("goes for neutral " + joined(neutrals));
    }
    return aims.isEmpty() ? "attacks nobody" : String.join("; ", aims);
  }

  /** A centre in which we only stand has yet to be taken. */
  private Optional<Power> holder(Province province) {
    return position
        .unitAt(province)
        .map(Unit::power)
        .filter(occupant -> !(occupant.equals(self) && position.board().isCenter(province)))
        .or(() -> position.owner(province));
  }

  /** A line for each goal, but one for all the provinces that are sure to be held. */
  List<String> goals(List<Reasons.Goal> goals) {
    List<Reasons.Goal> safe = goals.stream().filter(this::isSafe).toList();
    List<String> lines = new ArrayList<>();
    goals.stream().filter(goal -> !safe.contains(goal)).map(this::goal).forEach(lines::add);
    if (!safe.isEmpty()) {
      List<Order> moves = safe.stream().flatMap(goal -> goal.moves().stream()).toList();
      lines.add(
          "holds " + joined(safe.stream().map(Reasons.Goal::province).toList()) + means(moves));
    }
    return lines;
  }

  private boolean isSafe(Reasons.Goal goal) {
    return position.phase().isMovement()
        && goal.share() == 1
        && goal.holder().equals(self)
        && holder(goal.province()).equals(Optional.of(self));
  }

  /** The orders, and the allies to whom any of them was promised. */
  private String means(List<Order> moves) {
    List<Power> allies =
        basis.table().stream()
            .filter(
                deal -> moves.stream().map(Terms::perform).anyMatch(deal.terms().parts()::contains))
            .map(Agreement::ally)
            .distinct()
            .sorted()
            .toList();
    return ", by " + list(moves) + (allies.isEmpty() ? "" : ", as agreed with " + names(allies));
  }

  private String goal(Reasons.Goal goal) {
    Province province = goal.province();
    Order first = goal.moves().get(0);
    if (first instanceof Order.Build) {
      return "raises a unit in " + province + ", by " + list(goal.moves());
    } else if (first instanceof Order.Disband) {
      return "does without the unit in " + province + ", by " + list(goal.moves());
    }
    boolean held = holder(province).equals(Optional.of(goal.holder()));
    String verb = held ? "hold" : position.board().isCenter(province) ? "take" : "reach";
    String deed =
        goal.holder().equals(self)
            ? verb + (verb.equals("reach") ? "es" : "s")
            : "helps " + goal.holder().displayName() + " to " + verb;
    String place = province + (verb.equals("reach") ? prizesNextTo(goal) : "");
    if (!held && goal.holder().equals(self) && tenths(goal.share()) == 0) {
      return "contests " + place + " without expecting to get in" + means(goal.moves());
    }
    return deed + " " + place + " " + cases(goal.share()) + means(goal.moves());
  }

  /** The centres that a move brings within reach, of those that we are free to take. */
  private String prizesNextTo(Reasons.Goal goal) {
    if (!(goal.moves().get(0) instanceof Order.Move move)) {
      return "";
    }
    List<Province> prizes =
        position.board().neighbors(move.unit().type(), move.to()).stream()
            .map(Location::province)
            .filter(position.board()::isCenter)
            .filter(it -> position.owner(it).filter(this::isFriendly).isEmpty())
            .distinct()
            .toList();
    return prizes.isEmpty() ? "" : " (next to " + joined(prizes) + ")";
  }

  private boolean isFriendly(Power power) {
    return power.equals(self) || basis.constraints().spared().contains(power);
  }

  /** The own centres that a strategy leaves in danger. */
  Optional<String> risks(Strategy strategy) {
    List<String> risks = new ArrayList<>();
    for (Province center : position.centers(self)) {
      double lost = 1 - strategy.controlShare(self, center);
      if (tenths(lost) > 0) {
        risks.add(center + " " + cases(lost));
      }
    }
    return risks.isEmpty() ? Optional.empty() : Optional.of("loses " + joined(risks));
  }

  /** What a strategy does that the chosen one does not, and at which centres that tells. */
  String contrast(Strategy other, Strategy chosen) {
    List<Order> instead =
        other.orders().stream().filter(it -> !chosen.orders().contains(it)).toList();
    List<String> effects =
        position.board().centers().stream()
            .filter(
                it -> tenths(other.controlShare(self, it)) != tenths(chosen.controlShare(self, it)))
            .sorted(
                Comparator.comparingDouble(
                    it -> other.controlShare(self, it) - chosen.controlShare(self, it)))
            .limit(MOST_CONTRASTS)
            .map(center -> effect(center, other, chosen))
            .toList();
    return (instead.isEmpty() ? "gives fewer orders" : "orders " + list(instead))
        + "; it "
        + (effects.isEmpty() ? "ends with the same centres" : joined(effects));
  }

  private String effect(Province center, Strategy other, Strategy chosen) {
    double its = other.controlShare(self, center);
    double ours = chosen.controlShare(self, center);
    if (basis.position().owner(center).equals(Optional.of(self))) {
      return its < ours
          ? "risks %s (lost %s, not %s)".formatted(center, cases(1 - its), tenths(1 - ours))
          : "guards %s better (lost %s, not %s)"
              .formatted(center, cases(1 - its), tenths(1 - ours));
    }
    return "takes %s %s (not %s)".formatted(center, cases(its), tenths(ours));
  }
}

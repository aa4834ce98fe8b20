package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.cases;
import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.names;
import static dev.diplomat.agent.internal.explain.Wording.tenths;

import dev.diplomat.agent.Reasons;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Proof;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;

/** Puts the plan of a strategy, its goals, its risks and its outlook into the words of the game. */
final class Narrator {
  private static final int MOST_IN_OUTLOOK = 4;

  private final OrderBasis basis;
  private final Position position;
  private final Power self;
  private final Strategy strategy;
  private final Neighborhood around;
  private final Replies replies;

  Narrator(OrderBasis basis, Strategy strategy) {
    this.basis = basis;
    this.strategy = strategy;
    position = basis.position();
    self = basis.self();
    around = new Neighborhood(basis);
    replies = new Replies(position, self, strategy);
  }

  /** The province that an order works for. */
  static Province focus(Order.ForUnit order) {
    if (PromiseOrders.helpedMove(order).orElse(order) instanceof Order.Move move) {
      return move.to().province();
    } else if (order instanceof Order.Retreat retreat) {
      return retreat.to().province();
    } else if (order instanceof Order.SupportHold support) {
      return support.supported().province();
    }
    return order.unit().province();
  }

  static Power beneficiary(Order order) {
    return order instanceof Order.SupportHold support
        ? support.supported().power()
        : PromiseOrders.helpedMove(order).orElse(order).power();
  }

  String plan(List<Power> kept, List<Power> broken, List<Reasons.Goal> goals) {
    List<String> parts = new ArrayList<>();
    solo(goals).ifPresent(parts::add);
    if (position.phase().isMovement()) {
      parts.addAll(campaign(withStays(goals)));
      roomToBuild().ifPresent(parts::add);
    } else {
      parts.add(new UnitWords(basis, replies).plan(strategy.orders()));
    }
    if (!kept.isEmpty()) {
      parts.add("keeps the promise to " + names(kept));
    }
    if (!broken.isEmpty()) {
      parts.add("breaks the promise to " + names(broken));
    }
    return self.displayName() + " " + String.join("; ", parts);
  }

  /** Nothing is said of a leader whom the orders leave alone. */
  private Optional<String> solo(List<Reasons.Goal> goals) {
    return around
        .leader()
        .filter(it -> it.equals(self) || opposes(it, goals))
        .map(
            it ->
                "plays %s (%d of %d centres)"
                    .formatted(
                        it.equals(self)
                            ? "for the solo"
                            : "to stop " + Wording.possessive(it) + " solo",
                        position.centerCount(it),
                        position.board().victoryCenters()));
  }

  private boolean opposes(Power leader, List<Reasons.Goal> goals) {
    return strategy.proof().filter(it -> it.kind() == Proof.Kind.STOP_SOLO).isPresent()
        || goals.stream()
            .filter(goal -> !goal.holder().equals(leader))
            .map(Reasons.Goal::province)
            .anyMatch(
                it ->
                    around.holder(it).equals(Optional.of(leader))
                        || around.threatsTo(it).stream()
                            .anyMatch(unit -> unit.power().equals(leader)));
  }

  private List<String> campaign(List<Reasons.Goal> goals) {
    List<Power> targets =
        goals.stream()
            .flatMap(
                goal ->
                    around.holder(goal.province()).filter(it -> !it.equals(goal.holder())).stream())
            .filter(power -> !power.equals(self))
            .distinct()
            .sorted()
            .toList();
    List<Province> neutrals =
        goals.stream()
            .filter(goal -> goal.holder().equals(self))
            .map(Reasons.Goal::province)
            .filter(it -> position.board().isCenter(it) && around.holder(it).isEmpty())
            .toList();
    List<String> aims = new ArrayList<>();
    if (!targets.isEmpty()) {
      aims.add("moves against " + names(targets));
    }
    if (!neutrals.isEmpty()) {
      aims.add("goes for neutral " + joined(neutrals));
    }
    return aims.isEmpty() ? List.of("attacks nobody") : aims;
  }

  /** The home centres that units leave in a fall which is expected to bring builds. */
  private Optional<String> roomToBuild() {
    double centers = 0;
    for (Province center : position.board().centers()) {
      centers += Odds.of(position, strategy, self, center);
    }
    List<Order.Move> moves =
        strategy.orders().stream()
            .filter(Order.Move.class::isInstance)
            .map(Order.Move.class::cast)
            .toList();
    List<Province> left =
        moves.stream()
            .filter(move -> Odds.of(position, strategy, self, focus(move)) > 0.5)
            .map(move -> move.unit().province())
            .filter(it -> around.isOwnCenter(it) && position.board().homeCenters(self).contains(it))
            .filter(it -> moves.stream().noneMatch(move -> focus(move).equals(it)))
            .toList();
    boolean builds = Math.round(centers) > position.units(self).size();
    return position.phase().season() == Season.FALL && builds && !left.isEmpty()
        ? Optional.of("clears " + joined(left) + " for builds")
        : Optional.empty();
  }

  List<String> goals(List<Reasons.Goal> goals) {
    return position.phase().isMovement()
        ? new MoveWords(basis, replies).of(withStays(goals))
        : new UnitWords(basis, replies).of(goals);
  }

  /** A unit that helps elsewhere also takes the centre in which it spends the fall. */
  private List<Reasons.Goal> withStays(List<Reasons.Goal> goals) {
    List<Reasons.Goal> all = new ArrayList<>();
    for (Order order : strategy.orders()) {
      if (order instanceof Order.ForUnit own && !(order instanceof Order.Move)) {
        Province here = own.unit().province();
        if (position.phase().season() == Season.FALL
            && position.board().isCenter(here)
            && !around.isOwnCenter(here)
            && goals.stream().noneMatch(goal -> goal.province().equals(here))) {
          all.add(new Reasons.Goal(here, self, Odds.of(position, strategy, self, here), List.of()));
        }
      }
    }
    all.addAll(goals);
    return all;
  }

  /** The own centres that the strategy leaves in danger, and to whom. */
  Optional<String> risks() {
    List<String> risks = new ArrayList<>();
    for (Province center : position.centers(self)) {
      double lost = 1 - Odds.of(position, strategy, self, center);
      if (tenths(lost) > 0) {
        String taker =
            replies
                .usual(Clash.Kind.THEY_TAKE, center)
                .map(it -> Wording.whose(it.theirs()))
                .or(() -> likelyTaker(center).map(Wording::whose))
                .map(" to "::concat)
                .orElse("");
        risks.add(center + taker + " " + cases(lost));
      }
    }
    return risks.isEmpty() ? Optional.empty() : Optional.of("loses " + joined(risks));
  }

  private Optional<Unit> likelyTaker(Province center) {
    return around.intruder(center).or(() -> around.threatsTo(center).stream().findFirst());
  }

  /** The centres that a learned value expects to change hands in the coming years. */
  Optional<String> outlook() {
    List<Province> gains = forecast(false, share -> share > 0.5);
    List<Province> losses = forecast(true, share -> share < 0.5);
    List<String> parts = new ArrayList<>();
    if (!gains.isEmpty()) {
      parts.add("to gain " + joined(gains));
    }
    if (!losses.isEmpty()) {
      parts.add("to lose " + joined(losses));
    }
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of("in the coming years it expects " + String.join(", and ", parts));
  }

  /** The surest first. */
  private List<Province> forecast(boolean owned, DoublePredicate test) {
    return strategy.centerForecasts().entrySet().stream()
        .filter(it -> around.isOwnCenter(it.getKey()) == owned && test.test(it.getValue()))
        .sorted(Comparator.comparingDouble(it -> -Math.abs(it.getValue() - 0.5)))
        .limit(MOST_IN_OUTLOOK)
        .map(Map.Entry::getKey)
        .toList();
  }
}

package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.counted;
import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.whose;

import dev.diplomat.agent.Reasons;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says what a built or retreating unit can do where it goes, and what a disbanded one was good for.
 */
final class UnitWords {
  private final Position position;
  private final Power self;
  private final Neighborhood around;
  private final Replies replies;

  UnitWords(OrderBasis basis, Replies replies) {
    this.replies = replies;
    position = basis.position();
    self = basis.self();
    around = new Neighborhood(basis);
  }

  /** A line for each order. */
  List<String> of(List<Reasons.Goal> goals) {
    return goals.stream()
        .flatMap(goal -> goal.moves().stream().map(order -> line(goal, order)))
        .toList();
  }

  private String line(Reasons.Goal goal, Order order) {
    String by = ", by " + order;
    if (order instanceof Order.Build build) {
      Unit unit = build.unit();
      String kind = unit.type() == UnitType.FLEET ? "a fleet" : "an army";
      return "builds " + kind + " in " + unit.province() + uses(unit) + by;
    } else if (order instanceof Order.Retreat retreat) {
      Unit unit = new Unit(self, retreat.unit().type(), retreat.to());
      return "retreats to " + unit.province() + uses(unit) + by + danger(goal);
    }
    Unit unit = ((Order.ForUnit) order).unit();
    return "disbands "
        + unit
        + (position.dislodged().contains(unit) ? noRetreat(unit) : loss(unit))
        + by;
  }

  private String uses(Unit unit) {
    Province here = unit.province();
    List<String> uses = new ArrayList<>();
    if (position.board().isCenter(here) && !around.isOwnCenter(here)) {
      boolean counts = position.phase().season() == Season.FALL;
      String owner = position.owner(here).map(it -> " from " + it.displayName()).orElse("");
      uses.add(
          counts ? "takes the centre" + owner : "can take the centre" + owner + " in the fall");
    }
    covered(unit).ifPresent(it -> uses.add("covers " + it));
    around
        .prizes(unit.type(), unit.location())
        .filter(it -> it.moves() == 1 || uses.isEmpty())
        .ifPresent(it -> uses.add("is " + distance(it.moves()) + " " + joined(it.provinces())));
    return uses.isEmpty() ? "" : ", where it " + String.join(", and ", uses);
  }

  private static String distance(int moves) {
    return moves == 1 ? "next to" : counted(moves, "move") + " from";
  }

  /** Our threatened centres that a unit stands in or next to, and who threatens them. */
  private Optional<String> covered(Unit unit) {
    List<Province> centers =
        Stream.concat(Stream.of(unit.province()), around.steps(unit).stream())
            .filter(it -> around.isOwnCenter(it) && !around.threatsTo(it).isEmpty())
            .filter(it -> around.intruder(it).isEmpty())
            .toList();
    List<String> threats =
        centers.stream().map(it -> whose(around.threatsTo(it).get(0))).distinct().toList();
    return centers.isEmpty()
        ? Optional.empty()
        : Optional.of(joined(centers) + " against " + joined(threats));
  }

  private String danger(Reasons.Goal goal) {
    return replies
        .usual(Clash.Kind.THEY_BOUNCE, goal.province())
        .map(it -> "; both units are lost if it meets " + whose(it.theirs()))
        .orElse("");
  }

  private String noRetreat(Unit unit) {
    if (position.retreats(unit).isEmpty()) {
      return ", which has nowhere to retreat";
    }
    boolean room =
        position.board().homeCenters(self).stream()
                .anyMatch(it -> around.isOwnCenter(it) && position.unitAt(it).isEmpty())
            && position.centerCount(self) > position.units(self).size();
    return " rather than retreat to "
        + Wording.either(position.retreats(unit))
        + (room ? ", which leaves room for a build at home" : "");
  }

  private String loss(Unit unit) {
    return covered(unit)
        .map(it -> ", though it covered " + it)
        .orElseGet(
            () ->
                ", which covers no threatened centre"
                    + around
                        .opponents(unit)
                        .filter(it -> it.moves() > 1)
                        .map(it -> " and is " + distance(it.moves()) + " the nearest opponent")
                        .orElse(""));
  }

  /** What a retreat or adjustment phase comes to. */
  String plan(List<Order> orders) {
    long builds = orders.stream().filter(Order.Build.class::isInstance).count();
    int due = position.adjustment(self);
    if (!position.dislodged().isEmpty()) {
      long saved = orders.stream().filter(Order.Retreat.class::isInstance).count();
      int all = position.dislodged(self).size();
      return all == 0
          ? "has no unit to retreat"
          : (saved == all ? "retreats " : saved == 0 ? "gives up " : "retreats " + saved + " of ")
              + counted(all, "dislodged unit");
    }
    int centers = position.centerCount(self);
    int spare = centers - position.units(self).size();
    String has = "has " + counted(centers, "centre") + " and " + counted(centers - spare, "unit");
    if (due < 0) {
      return has + ", and must disband " + -due;
    } else if (builds < due) {
      return has + ", and waives " + counted(due - builds, "build");
    }
    return has
        + (builds == 0 ? ", and builds nothing" : ", and builds " + builds)
        + (spare > builds ? ", with no free home centre for more" : "");
  }
}

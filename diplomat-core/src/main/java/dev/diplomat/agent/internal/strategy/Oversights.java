package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.settings.Level;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** What a Diplomat of a low {@link Level} fails to think of in one season. It keeps its word. */
final class Oversights {
  private final AgentSituation situation;
  private final Position position;
  private final Level level;

  Oversights(AgentSituation situation) {
    this.situation = situation;
    this.position = situation.position();
    this.level = situation.settings().level();
  }

  /** Adds that the units which it overlooks will stay put. */
  Expectations addTo(Expectations expectations) {
    Expectations all = expectations;
    for (Power other : situation.others()) {
      Duties promised =
          situation
              .commitments()
              .dutiesOf(
                  other,
                  situation.beliefs().agreements(other).stream().map(Agreement::terms).toList());
      List<Order> holds = holds(other, promised, unit -> slips(unit, level.overlooked()));
      all = holds.isEmpty() ? all : all.with(other, Constraints.none().ordering(holds), 1);
    }
    return all;
  }

  /** Adds that the units which it forgets hold. */
  Constraints addTo(Constraints constraints, Duties duties) {
    return constraints.ordering(
        holds(
            situation.power(),
            duties,
            unit -> slips(unit, level.idle()) && isBehindTheFront(unit)));
  }

  private List<Order> holds(Power power, Duties promised, Predicate<Unit> test) {
    return position.units(power).stream()
        .filter(test)
        .<Order>map(Order::hold)
        .filter(hold -> promised.orders().stream().noneMatch(due -> needs(due, hold)))
        .toList();
  }

  private static boolean needs(Order promised, Order hold) {
    return PromiseOrders.shareUnit(promised, hold)
        || PromiseOrders.helpedMove(promised)
            .filter(move -> PromiseOrders.shareUnit(move, hold))
            .isPresent();
  }

  /** Even a beginner attends to a unit next to a foreign one, or next to a centre to be had. */
  private boolean isBehindTheFront(Unit unit) {
    boolean early = position.phase().season() == Season.SPRING;
    return position.owner(unit.province()).map(unit.power()::equals).orElse(true)
        && position.board().neighbors(unit.type(), unit.location()).stream()
            .map(Location::province)
            .noneMatch(
                next ->
                    position.unitAt(next).filter(it -> !it.power().equals(unit.power())).isPresent()
                        || (!early
                            && position.board().isCenter(next)
                            && !position.owner(next).equals(Optional.of(unit.power()))));
  }

  private boolean slips(Unit unit, double chance) {
    return chance > 0
        && position.phase().isMovement()
        && new SplittableRandom(
                    SplitMix64.mix(
                        situation.call().seed(), (position.phase() + " " + unit).hashCode()))
                .nextDouble()
            < chance;
  }
}

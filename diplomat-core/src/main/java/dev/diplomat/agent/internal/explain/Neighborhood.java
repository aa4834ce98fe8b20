package dev.diplomat.agent.internal.explain;

import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What a player sees on the map around a place: who threatens it, and what it leads to. */
final class Neighborhood {
  private static final int MOST_NAMED = 3;

  /** Some provinces, and how many moves away they are. */
  record Nearest(List<Province> provinces, int moves) {}

  private final OrderBasis basis;
  private final Position position;
  private final Power self;

  Neighborhood(OrderBasis basis) {
    this.basis = basis;
    position = basis.position();
    self = basis.self();
  }

  boolean isOwnCenter(Province province) {
    return position.owner(province).equals(Optional.of(self));
  }

  /** Whose a province is now. A centre in which we only stand has yet to be taken. */
  Optional<Power> holder(Province province) {
    return position
        .unitAt(province)
        .map(Unit::power)
        .filter(occupant -> !(occupant.equals(self) && position.board().isCenter(province)))
        .or(() -> position.owner(province));
  }

  /** The foreign unit in a province. */
  Optional<Unit> intruder(Province province) {
    return position.unitAt(province).filter(unit -> !unit.power().equals(self));
  }

  /** The units of powers that we are not at peace with which could move straight to a province. */
  List<Unit> threatsTo(Province province) {
    return position.units().stream()
        .filter(unit -> !isFriendly(unit.power()) && steps(unit).contains(province))
        .toList();
  }

  /** The provinces to which a unit could move without a convoy. */
  List<Province> steps(Unit unit) {
    return position.board().neighbors(unit.type(), unit.location()).stream()
        .map(Location::province)
        .distinct()
        .toList();
  }

  /** The nearest centres that we are free to take or take back, for a unit in some place. */
  Optional<Nearest> prizes(UnitType type, Location from) {
    return nearest(
        type,
        from,
        it ->
            position.board().isCenter(it)
                && (position.owner(it).filter(this::isFriendly).isEmpty()
                    || (isOwnCenter(it) && intruder(it).isPresent())));
  }

  /** The nearest provinces with a unit of a power that we are not at peace with. */
  Optional<Nearest> opponents(Unit unit) {
    return nearest(
        unit.type(),
        unit.location(),
        it -> position.unitAt(it).filter(other -> !isFriendly(other.power())).isPresent());
  }

  private Optional<Nearest> nearest(UnitType type, Location from, Predicate<Province> wanted) {
    Set<Location> seen = new HashSet<>(List.of(from));
    List<Location> ring = List.of(from);
    for (int moves = 1; !ring.isEmpty(); moves++) {
      ring =
          ring.stream()
              .flatMap(it -> position.board().neighbors(type, it).stream())
              .filter(seen::add)
              .toList();
      List<Province> found =
          ring.stream()
              .map(Location::province)
              .filter(it -> !it.equals(from.province()) && wanted.test(it))
              .distinct()
              .limit(MOST_NAMED)
              .toList();
      if (!found.isEmpty()) {
        return Optional.of(new Nearest(found, moves));
      }
    }
    return Optional.empty();
  }

  /** The power with most centres, if it is so near to winning that the solo is at stake. */
  Optional<Power> leader() {
    int victory = position.board().victoryCenters();
    return position.survivors().stream()
        .max(Comparator.comparingInt(position::centerCount).thenComparing(self::equals))
        .filter(it -> position.centerCount(it) >= victory - victory / 6);
  }

  private boolean isFriendly(Power power) {
    return power.equals(self) || basis.constraints().spared().contains(power);
  }
}

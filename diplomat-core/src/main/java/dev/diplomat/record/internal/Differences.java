package dev.diplomat.record.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compares the position that the rules give with the one that a file records. */
public final class Differences {
  private static final int MOST_RULINGS = 8;

  private Differences() {}

  /** What differs, and then the orders that bear on it, each with what the rules make of it. */
  public static List<String> between(
      Adjudication adjudication, Position recorded, List<String> unreadable) {
    Position ruled = adjudication.after();
    if (ruled.equals(recorded)) {
      return List.of();
    }
    // Engines disagree on which phases to skip, so bring whichever lags up to the other.
    Position ours = catchUp(ruled, recorded);
    Position theirs = catchUp(recorded, ours);
    List<String> found = new ArrayList<>();
    if (!ours.phase().equals(theirs.phase())) {
      found.add("next phase: recorded " + recorded.phase() + ", the rules give " + ruled.phase());
    }
    for (Power power : ruled.board().powers()) {
      compare(power + " units", theirs.units(power), ours.units(power), found);
      compare(power + " centres", theirs.centers(power), ours.centers(power), found);
      compare(power + " retreats", retreats(theirs, power), retreats(ours, power), found);
    }
    if (!found.isEmpty()) {
      found.addAll(rulings(adjudication, disputed(ours, theirs)));
      unreadable.forEach(order -> found.add("unreadable order of " + order));
    }
    return List.copyOf(found);
  }

  /** The provinces in which the two differ on a unit, or on a unit's retreats. */
  private static Set<Province> disputed(Position one, Position other) {
    Set<Province> provinces = new HashSet<>();
    for (Province province : one.board().provinces()) {
      if (!one.unitAt(province).equals(other.unitAt(province))) {
        provinces.add(province);
      }
    }
    for (Unit unit : Iterables.concat(one.dislodged(), other.dislodged())) {
      Set<Location> places =
          Sets.symmetricDifference(
              Set.copyOf(one.retreats(unit)), Set.copyOf(other.retreats(unit)));
      if (!places.isEmpty()) {
        provinces.add(unit.province());
        places.forEach(place -> provinces.add(place.province()));
      }
    }
    return provinces;
  }

  /** Failed orders of the units in dispute come first: there the engines most likely part. */
  private static List<String> rulings(Adjudication adjudication, Set<Province> disputed) {
    return adjudication.results().stream()
        .filter(result -> places(result.order()).anyMatch(disputed::contains))
        .sorted(
            Comparator.comparing(OrderResult::succeeded)
                .thenComparing(it -> places(it.order()).limit(1).noneMatch(disputed::contains)))
        .limit(MOST_RULINGS)
        .map(
            result ->
                "%s %s%s: %s"
                    .formatted(
                        result.order().power(),
                        result.order(),
                        result.isDefault() ? " (by the rule for missing orders)" : "",
                        result.reason()))
        .toList();
  }

  private static Stream<Province> places(Order order) {
    if (order instanceof Order.Move move) {
      return Stream.of(move.unit().province(), move.to().province());
    } else if (order instanceof Order.Retreat retreat) {
      return Stream.of(retreat.unit().province(), retreat.to().province());
    } else if (order instanceof Order.SupportMove support) {
      return Stream.of(support.unit().province(), support.to().province());
    } else if (order instanceof Order.SupportHold support) {
      return Stream.of(support.unit().province(), support.supported().province());
    }
    return order instanceof Order.ForUnit given ? Stream.of(given.unit().province()) : Stream.of();
  }

  private static Position catchUp(Position position, Position goal) {
    Position current = position;
    while (current.phase().compareTo(goal.phase()) < 0 && offersNoChoice(current)) {
      current = Adjudicator.adjudicate(current, List.of()).after();
    }
    return current;
  }

  private static boolean offersNoChoice(Position position) {
    return position.winner().isEmpty()
        && !position.phase().isMovement()
        && position.board().powers().stream()
            .allMatch(
                power ->
                    retreats(position, power).isEmpty()
                        && (position.adjustment(power) == 0 || position.centerCount(power) == 0));
  }

  private static List<String> retreats(Position position, Power power) {
    return position.dislodged(power).stream()
        .flatMap(unit -> position.retreats(unit).stream().map(to -> unit + " R " + to))
        .toList();
  }

  private static void compare(String what, List<?> recorded, List<?> ruled, List<String> found) {
    if (!recorded.equals(ruled)) {
      found.add(
          "%s: recorded %s, the rules give %s"
              .formatted(what, without(recorded, ruled), without(ruled, recorded)));
    }
  }

  private static String without(List<?> these, List<?> those) {
    List<String> only =
        these.stream().filter(it -> !those.contains(it)).map(Object::toString).toList();
    return only.isEmpty() ? "nothing" : String.join(" and ", only);
  }
}

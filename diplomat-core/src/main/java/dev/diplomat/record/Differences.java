package dev.diplomat.record;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;

/** Compares the position that the rules give with the one that a file records. */
final class Differences {
  private Differences() {}

  static List<String> between(Position ruled, Position recorded, List<String> unreadable) {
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
      unreadable.forEach(order -> found.add("unreadable order of " + order));
    }
    return List.copyOf(found);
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

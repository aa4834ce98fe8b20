package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the three methods that work on constraints have in common. */
final class Constraints {
  private Constraints() {}

  static <T> List<Criterion<T>> criteria(List<Constraint<T>> constraints) {
    if (constraints.isEmpty()) {
      throw new IllegalArgumentException("There is no constraint to select by; give at least one");
    }
    return Grid.distinct(constraints.stream().map(Constraint::criterion).toList());
  }

  static <T> int gap(
      Grid<T> grid,
      List<Constraint<T>> constraints,
      Criterion<T> criterion,
      int first,
      int second) {
    double[] values = grid.column(criterion);
    int gap = 0;
    for (Constraint<T> constraint : constraints) {
      if (constraint.criterion().equals(criterion)) {
        gap +=
            (constraint.isMetBy(values[first]) ? 1 : 0)
                - (constraint.isMetBy(values[second]) ? 1 : 0);
      }
    }
    return gap;
  }

  /** The least changes that meet all the constraints; empty if they contradict each other. */
  static <T> Optional<List<Change<T>>> meetAll(
      Grid<T> grid, int row, List<Constraint<T>> constraints) {
    List<Change<T>> changes = new ArrayList<>();
    for (Criterion<T> criterion : grid.criteria()) {
      List<Constraint<T>> bounds =
          constraints.stream().filter(each -> each.criterion().equals(criterion)).toList();
      double from = grid.column(criterion)[row];
      if (allMet(bounds, from)) {
        continue;
      }
      // The values that will do form an interval, whose near end is one of the bounds.
      // An equality says most about that interval, so it is cited first.
      Optional<Change<T>> change =
          bounds.stream()
              .sorted(Comparator.comparing(bound -> bound.operator() != Operator.EQUAL_TO))
              .map(bound -> new Change<>(bound, from, bound.nearest(from)))
              .filter(each -> criterion.domain().contains(each.to()) && allMet(bounds, each.to()))
              .findFirst();
      if (change.isEmpty()) {
        return Optional.empty();
      }
      changes.add(change.get());
    }
    return Optional.of(List.copyOf(changes));
  }

  /** Drops each remedy that asks for all that another does; of equal ones the first stays. */
  static <T> List<List<Change<T>>> least(List<List<Change<T>>> remedies) {
    List<List<Change<T>>> kept = new ArrayList<>();
    for (List<Change<T>> remedy : remedies) {
      if (kept.stream().noneMatch(other -> asksNoMore(other, remedy))) {
        kept.removeIf(other -> asksNoMore(remedy, other));
        kept.add(remedy);
      }
    }
    return kept;
  }

  private static <T> boolean asksNoMore(List<Change<T>> remedy, List<Change<T>> other) {
    return remedy.stream().allMatch(own -> other.stream().anyMatch(its -> isNoLarger(own, its)));
  }

  private static <T> boolean isNoLarger(Change<T> change, Change<T> other) {
    if (!change.criterion().equals(other.criterion())) {
      return false;
    }
    boolean rises = change.to() > change.from();
    if (rises == (other.to() > other.from())) {
      // Subtracting would lose the last digit, which is all that tells > from ≥.
      return rises ? change.to() <= other.to() : change.to() >= other.to();
    }
    return Math.abs(change.to() - change.from()) <= Math.abs(other.to() - other.from());
  }

  private static <T> boolean allMet(List<Constraint<T>> constraints, double value) {
    return constraints.stream().allMatch(each -> each.isMetBy(value));
  }
}

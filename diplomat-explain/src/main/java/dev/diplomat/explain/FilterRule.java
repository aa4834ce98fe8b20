package dev.diplomat.explain;

import java.util.List;
import java.util.Optional;

/** The conjunctive and disjunctive methods, which judge each candidate alone. */
final class FilterRule<T> implements Rule<T> {
  private final Method method;
  private final List<Constraint<T>> constraints;
  private final List<Criterion<T>> criteria;

  FilterRule(Method method, List<Constraint<T>> constraints) {
    this.method = method;
    this.constraints = List.copyOf(constraints);
    this.criteria = Constraints.criteria(this.constraints);
  }

  @Override
  public List<Criterion<T>> criteria() {
    return criteria;
  }

  @Override
  public Outcome<T> apply(Grid<T> grid) {
    return new Tally(grid);
  }

  @Override
  public String toString() {
    return method + " " + constraints;
  }

  private final class Tally implements Outcome<T> {
    private final Grid<T> grid;
    private final int[] metCounts;

    Tally(Grid<T> grid) {
      this.grid = grid;
      metCounts = new int[grid.size()];
      for (Constraint<T> constraint : constraints) {
        double[] values = grid.column(constraint.criterion());
        for (int row = 0; row < values.length; row++) {
          metCounts[row] += constraint.isMetBy(values[row]) ? 1 : 0;
        }
      }
    }

    @Override
    public boolean isSelected(int row) {
      return metCounts[row] >= (method == Method.CONJUNCTIVE ? constraints.size() : 1);
    }

    @Override
    public Explanation<T> explain(int row, Renderer<T> renderer) {
      boolean selected = isSelected(row);
      Explanation.Draft<T> draft = new Explanation.Draft<>(method, grid.candidate(row), selected);
      draft.checks = constraints.stream().map(each -> grid.check(row, each)).toList();
      // One miss settles a conjunction and one hit a disjunction; otherwise it takes them all.
      if (selected == (method == Method.DISJUNCTIVE)) {
        draft.deciding =
            draft.checks.stream()
                .filter(check -> check.isMet() == selected)
                .findFirst()
                .orElseThrow()
                .criterion();
      }
      return draft.finish(renderer);
    }

    @Override
    public int rank(int first, int second) {
      return Boolean.compare(isSelected(first), isSelected(second));
    }

    @Override
    public Optional<Criterion<T>> deciding(int ahead, int behind) {
      return constraints.stream()
          .filter(each -> grid.check(ahead, each).isMet() && !grid.check(behind, each).isMet())
          .findFirst()
          .map(Constraint::criterion);
    }

    @Override
    public double gap(Criterion<T> criterion, int first, int second) {
      return Constraints.gap(grid, constraints, criterion, first, second);
    }

    @Override
    public List<List<Change<T>>> remedies(int row) {
      if (method == Method.CONJUNCTIVE) {
        return Constraints.meetAll(grid, row, constraints).stream().toList();
      }
      return Constraints.least(
          constraints.stream()
              .flatMap(each -> Constraints.meetAll(grid, row, List.of(each)).stream())
              .toList());
    }
  }
}

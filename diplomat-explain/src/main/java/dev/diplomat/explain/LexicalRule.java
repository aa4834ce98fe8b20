package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lexical method: each constraint in turn sifts the candidates that are left. */
final class LexicalRule<T> implements Rule<T> {
  private final List<Constraint<T>> constraints;
  private final List<Criterion<T>> criteria;
  private final boolean skipsUnmet;

  LexicalRule(List<Constraint<T>> constraints, boolean skipsUnmet) {
    this.constraints = List.copyOf(constraints);
    this.criteria = Constraints.criteria(this.constraints);
    this.skipsUnmet = skipsUnmet;
  }

  LexicalRule<T> skippingUnmet() {
    return new LexicalRule<>(constraints, true);
  }

  @Override
  public List<Criterion<T>> criteria() {
    return criteria;
  }

  @Override
  public Outcome<T> apply(Grid<T> grid) {
    return new Sieve(grid);
  }

  @Override
  public String toString() {
    return Method.LEXICAL + " " + constraints + (skipsUnmet ? ", skipping unmet" : "");
  }

  private final class Sieve implements Outcome<T> {
    private final Grid<T> grid;
    private final boolean[] skipped = new boolean[constraints.size()];

    /** How many steps each candidate got through. */
    private final int[] passed;

    private final int steps;
    private final int soleSurvivor;

    Sieve(Grid<T> grid) {
      this.grid = grid;
      passed = new int[grid.size()];
      int[] left = everyRowBut(NONE);
      int count = left.length;
      int step = 0;
      // As in the paper, even a lone candidate faces the first constraint.
      do {
        int kept = sift(constraints.get(step), left, count);
        skipped[step] = kept == 0 && skipsUnmet;
        count = skipped[step] ? count : kept;
        step++;
        for (int i = 0; i < count; i++) {
          passed[left[i]] = step;
        }
      } while (step < constraints.size() && count > 1);
      steps = step;
      soleSurvivor = count == 1 ? left[0] : NONE;
    }

    /** Moves the rows that meet the constraint to the front, and counts them. */
    private int sift(Constraint<T> constraint, int[] rows, int count) {
      double[] values = grid.column(constraint.criterion());
      int kept = 0;
      for (int i = 0; i < count; i++) {
        if (constraint.isMetBy(values[rows[i]])) {
          rows[kept++] = rows[i];
        }
      }
      return kept;
    }

    private int[] everyRowBut(int absent) {
      int[] rows = new int[absent == NONE ? grid.size() : grid.size() - 1];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = absent == NONE || i < absent ? i : i + 1;
      }
      return rows;
    }

    @Override
    public boolean isSelected(int row) {
      return passed[row] == steps;
    }

    @Override
    public Explanation<T> explain(int row, Renderer<T> renderer) {
      boolean selected = isSelected(row);
      int lastStep = selected ? steps - 1 : passed[row];
      List<Check<T>> applied = new ArrayList<>();
      List<Check<T>> waived = new ArrayList<>();
      for (int step = 0; step <= lastStep; step++) {
        (skipped[step] ? waived : applied).add(grid.check(row, constraints.get(step)));
      }
      Explanation.Draft<T> draft =
          new Explanation.Draft<>(Method.LEXICAL, grid.candidate(row), selected);
      draft.checks = applied;
      draft.skipped = waived;
      draft.hasSoleSurvivor = soleSurvivor != NONE;
      if (!skipped[lastStep] && (!selected || draft.hasSoleSurvivor)) {
        draft.deciding = constraints.get(lastStep).criterion();
      }
      if (!selected && draft.hasSoleSurvivor) {
        draft.rival = explain(soleSurvivor, renderer);
      }
      return draft.finish(renderer);
    }

    @Override
    public int rank(int first, int second) {
      return Integer.compare(passed[first], passed[second]);
    }

    @Override
    public Optional<Criterion<T>> deciding(int ahead, int behind) {
      return Optional.of(constraints.get(passed[behind]).criterion());
    }

    @Override
    public double gap(Criterion<T> criterion, int first, int second) {
      return Constraints.gap(grid, constraints, criterion, first, second);
    }

    /** The candidate must keep up with the others until none of them is left, or to the end. */
    @Override
    public List<List<Change<T>>> remedies(int row) {
      List<List<Change<T>>> remedies = new ArrayList<>();
      List<Constraint<T>> needed = new ArrayList<>();
      int[] others = everyRowBut(row);
      int count = others.length;
      for (Constraint<T> constraint : constraints) {
        needed.add(constraint);
        int kept = sift(constraint, others, count);
        if (kept > 0) {
          count = kept;
          continue;
        }
        Constraints.meetAll(grid, row, needed).ifPresent(remedies::add);
        if (!skipsUnmet) {
          return remedies;
        }
        needed.remove(needed.size() - 1);
      }
      Constraints.meetAll(grid, row, needed).ifPresent(remedies::add);
      return Constraints.least(remedies);
    }
  }
}

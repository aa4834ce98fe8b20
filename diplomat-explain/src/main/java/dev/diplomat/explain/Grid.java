package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.List;

/** The paper's table of values: every criterion measured once on every candidate. */
final class Grid<T> {
  private final List<T> candidates;
  private final List<Criterion<T>> criteria;
  private final double[][] columns;

  private Grid(List<T> candidates, List<Criterion<T>> criteria, double[][] columns) {
    this.candidates = candidates;
    this.criteria = criteria;
    this.columns = columns;
  }

  static <T> Grid<T> measure(List<T> candidates, List<Criterion<T>> criteria) {
    double[][] columns = new double[criteria.size()][];
    for (int column = 0; column < columns.length; column++) {
      Criterion<T> criterion = criteria.get(column);
      double[] values = new double[candidates.size()];
      for (int row = 0; row < values.length; row++) {
        double value = criterion.measure(candidates.get(row));
        if (!Double.isFinite(value)) {
          throw Numbers.notFinite(
              "The \"" + criterion + "\" of " + candidates.get(row) + " (index " + row + ")",
              value);
        }
        values[row] = value;
      }
      columns[column] = values;
    }
    return new Grid<>(candidates, criteria, columns);
  }

  /** The criteria in order of first use. Two different ones may not share a name. */
  static <T> List<Criterion<T>> distinct(List<Criterion<T>> used) {
    List<Criterion<T>> distinct = new ArrayList<>(used.size());
    for (Criterion<T> criterion : used) {
      if (distinct.contains(criterion)) {
        continue;
      }
      for (Criterion<T> earlier : distinct) {
        if (earlier.name().equals(criterion.name())) {
          throw new IllegalArgumentException(
              "Two criteria are named \""
                  + criterion
                  + "\"; rename one, or use the same Criterion in both places");
        }
      }
      distinct.add(criterion);
    }
    return distinct;
  }

  /** This table with some of one candidate's values replaced. */
  Grid<T> with(int row, List<Change<T>> changes) {
    double[][] changed = columns.clone();
    for (Change<T> change : changes) {
      int column = criteria.indexOf(change.criterion());
      changed[column] = columns[column].clone();
      changed[column][row] = change.to();
    }
    return new Grid<>(candidates, criteria, changed);
  }

  List<T> candidates() {
    return candidates;
  }

  List<Criterion<T>> criteria() {
    return criteria;
  }

  int size() {
    return candidates.size();
  }

  T candidate(int row) {
    return candidates.get(row);
  }

  /** The live array, which callers only read. */
  double[] column(int column) {
    return columns[column];
  }

  double[] column(Criterion<T> criterion) {
    return columns[criteria.indexOf(criterion)];
  }

  Check<T> check(int row, Constraint<T> constraint) {
    return new Check<>(constraint, column(constraint.criterion())[row]);
  }
}

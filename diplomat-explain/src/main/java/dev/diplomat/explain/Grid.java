package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.Arrays;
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
        values[row] = criterion.measure(candidates.get(row), row);
      }
      columns[column] = values;
    }
    return new Grid<>(candidates, criteria, columns);
  }

  /** A table whose values are NaN until a {@link #part} needs them. */
  static <T> Grid<T> unmeasured(List<T> candidates, List<Criterion<T>> criteria) {
    double[][] columns = new double[criteria.size()][candidates.size()];
    for (double[] values : columns) {
      Arrays.fill(values, Double.NaN);
    }
    return new Grid<>(candidates, criteria, columns);
  }

  /** Some rows and columns of this table, measuring the values that are still missing. */
  Grid<T> part(int[] rows, List<Criterion<T>> wanted) {
    double[][] part = new double[wanted.size()][rows.length];
    for (int column = 0; column < part.length; column++) {
      Criterion<T> criterion = wanted.get(column);
      double[] values = column(criterion);
      // Tables made by with() share their unchanged columns, also across threads.
      synchronized (values) {
        for (int i = 0; i < rows.length; i++) {
          int row = rows[i];
          if (Double.isNaN(values[row])) {
            values[row] = criterion.measure(candidates.get(row), row);
          }
          part[column][i] = values[row];
        }
      }
    }
    return new Grid<>(Arrays.stream(rows).mapToObj(candidates::get).toList(), wanted, part);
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

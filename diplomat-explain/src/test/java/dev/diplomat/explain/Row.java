package dev.diplomat.explain;

import java.util.List;

/** A candidate that is one row of a table. Only a row itself is equal to it. */
final class Row {
  static final Criterion<Row> X = column("x", 0);
  static final Criterion<Row> Y = column("y", 1);
  static final Criterion<Row> Z = column("z", 2);
  static final List<Criterion<Row>> AXES = List.of(X, Y, Z);

  private final String name;
  private final double[] values;

  Row(String name, double... values) {
    this.name = name;
    this.values = values;
  }

  static Criterion<Row> column(String name, int index) {
    return Criterion.of(name, row -> row.values[index]);
  }

  double on(Criterion<Row> axis) {
    return values[AXES.indexOf(axis)];
  }

  Row with(Criterion<Row> axis, double value) {
    double[] changed = values.clone();
    changed[AXES.indexOf(axis)] = value;
    return new Row(name, changed);
  }

  @Override
  public String toString() {
    return name;
  }
}

package dev.diplomat.explain;

import java.util.List;

/** A method with its settings. */
interface Rule<T> {
  /** What it needs measured, each once. */
  List<Criterion<T>> criteria();

  /** The table that {@link #apply} needs. */
  default Grid<T> measure(List<T> candidates) {
    return Grid.measure(candidates, criteria());
  }

  Outcome<T> apply(Grid<T> grid);
}

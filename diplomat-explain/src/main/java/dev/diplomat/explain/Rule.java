package dev.diplomat.explain;

import java.util.List;

/** A method with its settings. */
interface Rule<T> {
  /** What it needs measured, each once. */
  List<Criterion<T>> criteria();

  Outcome<T> apply(Grid<T> grid);
}

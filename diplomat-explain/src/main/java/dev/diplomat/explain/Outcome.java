package dev.diplomat.explain;

import java.util.List;
import java.util.Optional;

/** What a {@link Rule} made of a {@link Grid}. Candidates are known by their rows. */
interface Outcome<T> {
  /** The row of nobody. */
  int NONE = -1;

  boolean isSelected(int row);

  Explanation<T> explain(int row, Renderer<T> renderer);

  /** Positive if the method ranks the first higher, negative if the second, or else zero. */
  int rank(int first, int second);

  /** What puts one candidate ahead of another that it outranks. */
  Optional<Criterion<T>> deciding(int ahead, int behind);

  /** The criteria on which two candidates met. */
  default List<Criterion<T>> compared(Grid<T> grid, int first, int second) {
    return grid.criteria();
  }

  /** See {@link Difference#gap()}. */
  double gap(Criterion<T> criterion, int first, int second);

  /** Sets of changes that should each get a rejected candidate selected. */
  List<List<Change<T>>> remedies(int row);
}

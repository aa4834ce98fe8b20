package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Selector} chose, ready to say why. It answers from the values that were measured
 * when it was made, and is safe to share among threads.
 *
 * <p>Equal candidates are all kept, each judged by its own values. A question is about the very
 * object that is passed if that was a candidate, or else about the first candidate equal to it. A
 * question about anything else throws {@link IllegalArgumentException}.
 *
 * @param <T> the type of the candidates
 */
public final class Selection<T> {
  private final Rule<T> rule;
  private final Grid<T> grid;
  private final Outcome<T> outcome;
  private final Renderer<T> renderer;
  private final Finder<T> finder;
  private final List<T> selected;

  Selection(Rule<T> rule, Grid<T> grid, Renderer<T> renderer) {
    this.rule = rule;
    this.grid = grid;
    this.renderer = renderer;
    this.outcome = rule.apply(grid);
    this.finder = new Finder<>(grid.candidates());
    this.selected = those(grid, outcome, true);
  }

  private static <T> List<T> those(Grid<T> grid, Outcome<T> outcome, boolean selected) {
    List<T> found = new ArrayList<>();
    for (int row = 0; row < grid.size(); row++) {
      if (outcome.isSelected(row) == selected) {
        found.add(grid.candidate(row));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** All the candidates, in the order given. */
  public List<T> candidates() {
    return grid.candidates();
  }

  /** The selected candidates, in the order given. */
  public List<T> selected() {
    return selected;
  }

  /** The candidates that were not selected, in the order given. */
  public List<T> rejected() {
    return those(grid, outcome, false);
  }

  /** The first of the selected candidates, if there is any. */
  public Optional<T> first() {
    return selected.isEmpty() ? Optional.empty() : Optional.of(selected.get(0));
  }

  /** Whether a candidate was selected. */
  public boolean isSelected(T candidate) {
    return outcome.isSelected(rowOf(candidate));
  }

  /** Why a candidate was selected or why it was not, whichever is the case. */
  public Explanation<T> explain(T candidate) {
    return outcome.explain(rowOf(candidate), renderer);
  }

  /**
   * Why a candidate was selected.
   *
   * @throws IllegalArgumentException if it was not; {@link #explain} takes either kind
   */
  public Explanation<T> why(T candidate) {
    int row = rowOf(candidate);
    if (!outcome.isSelected(row)) {
      throw new IllegalArgumentException(candidate + " was not selected; ask whyNot or explain");
    }
    return outcome.explain(row, renderer);
  }

  /**
   * Why a candidate was not selected.
   *
   * @throws IllegalArgumentException if it was; {@link #explain} takes either kind
   */
  public Explanation<T> whyNot(T candidate) {
    int row = rowOf(candidate);
    if (outcome.isSelected(row)) {
      throw new IllegalArgumentException(candidate + " was selected; ask why or explain");
    }
    return outcome.explain(row, renderer);
  }

  /** Sets any two candidates side by side, at the last stage that both reached. */
  public Comparison<T> compare(T first, T second) {
    int one = rowOf(first);
    int other = rowOf(second);
    List<Difference<T>> differences = new ArrayList<>();
    for (Criterion<T> criterion : outcome.compared(grid, one, other)) {
      double[] values = grid.column(criterion);
      differences.add(
          new Difference<>(
              criterion, values[one], values[other], outcome.gap(criterion, one, other)));
    }
    int rank = outcome.rank(one, other);
    Optional<Criterion<T>> deciding =
        rank == 0
            ? Optional.empty()
            : rank > 0 ? outcome.deciding(one, other) : outcome.deciding(other, one);
    return new Comparison<>(
        outcome.explain(one, renderer),
        outcome.explain(other, renderer),
        rank,
        deciding.orElse(null),
        differences,
        renderer);
  }

  /**
   * What would have to change in a rejected candidate for it to be selected, the others staying as
   * they are. Each answer is checked by selecting again. If the candidate went out before a
   * {@linkplain Selector#then later stage}, that stage's criteria are evaluated for it now.
   *
   * @throws IllegalArgumentException if the candidate was selected
   */
  public Counterfactual<T> whatWouldSelect(T candidate) {
    int row = rowOf(candidate);
    if (outcome.isSelected(row)) {
      throw new IllegalArgumentException(candidate + " was selected, so nothing has to change");
    }
    List<List<Change<T>>> checked =
        outcome.remedies(row).stream()
            .filter(changes -> rule.apply(grid.with(row, changes)).isSelected(row))
            .toList();
    return new Counterfactual<>(grid.candidate(row), checked, renderer);
  }

  boolean hasCandidate(T candidate) {
    return finder.rowOf(candidate) != Outcome.NONE;
  }

  private int rowOf(T candidate) {
    int row = finder.rowOf(candidate);
    if (row == Outcome.NONE) {
      throw new IllegalArgumentException(
          candidate + " was not among the " + grid.size() + " candidates; see candidates()");
    }
    return row;
  }

  @Override
  public String toString() {
    return selected.size() + " of " + grid.size() + " selected by " + rule;
  }
}

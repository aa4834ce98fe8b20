package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Several methods in a row, each choosing among the candidates that the one before selected. */
final class StagedRule<T> implements Rule<T> {
  private final List<Rule<T>> stages;
  private final List<Criterion<T>> criteria;

  StagedRule(List<Rule<T>> stages) {
    this.stages = List.copyOf(stages);
    this.criteria =
        Grid.distinct(stages.stream().flatMap(stage -> stage.criteria().stream()).toList());
  }

  @Override
  public List<Criterion<T>> criteria() {
    return criteria;
  }

  @Override
  public Grid<T> measure(List<T> candidates) {
    return Grid.unmeasured(candidates, criteria);
  }

  @Override
  public Outcome<T> apply(Grid<T> grid) {
    return new Run(grid);
  }

  @Override
  public String toString() {
    return stages.stream().map(Rule::toString).collect(Collectors.joining(", then "));
  }

  /** One stage's outcome, and the rows of the whole table that entered it, in ascending order. */
  private static final class Stage<T> {
    final Rule<T> rule;
    final Outcome<T> outcome;
    private final int[] rows;

    Stage(Rule<T> rule, int[] rows, Outcome<T> outcome) {
      this.rule = rule;
      this.rows = rows;
      this.outcome = outcome;
    }

    int local(int row) {
      return Arrays.binarySearch(rows, row);
    }
  }

  private final class Run implements Outcome<T> {
    private final Grid<T> grid;
    private final List<Stage<T>> run = new ArrayList<>();

    /** How many stages each candidate got through. */
    private final int[] passed;

    Run(Grid<T> grid) {
      this.grid = grid;
      passed = new int[grid.size()];
      int[] left = IntStream.range(0, grid.size()).toArray();
      for (Rule<T> rule : stages) {
        int[] rows = left;
        Outcome<T> outcome = rule.apply(grid.part(rows, rule.criteria()));
        run.add(new Stage<>(rule, rows, outcome));
        left =
            IntStream.range(0, rows.length).filter(outcome::isSelected).map(i -> rows[i]).toArray();
        for (int row : left) {
          passed[row]++;
        }
      }
    }

    @Override
    public boolean isSelected(int row) {
      return passed[row] == run.size();
    }

    private int lastReached(int row) {
      return Math.min(passed[row], run.size() - 1);
    }

    @Override
    public Explanation<T> explain(int row, Renderer<T> renderer) {
      List<Explanation<T>> each =
          run.subList(0, lastReached(row) + 1).stream()
              .map(stage -> stage.outcome.explain(stage.local(row), renderer))
              .toList();
      return each.get(each.size() - 1).after(each.subList(0, each.size() - 1));
    }

    /** The last stage that both reached, which is where they part if they do. */
    private Stage<T> shared(int first, int second) {
      return run.get(Math.min(lastReached(first), lastReached(second)));
    }

    @Override
    public int rank(int first, int second) {
      Stage<T> stage = shared(first, second);
      return stage.outcome.rank(stage.local(first), stage.local(second));
    }

    @Override
    public Optional<Criterion<T>> deciding(int ahead, int behind) {
      Stage<T> stage = shared(ahead, behind);
      return stage.outcome.deciding(stage.local(ahead), stage.local(behind));
    }

    @Override
    public List<Criterion<T>> compared(Grid<T> whole, int first, int second) {
      return shared(first, second).rule.criteria();
    }

    @Override
    public double gap(Criterion<T> criterion, int first, int second) {
      Stage<T> stage = shared(first, second);
      return stage.outcome.gap(criterion, stage.local(first), stage.local(second));
    }

    /** Gets the candidate past the stage that stopped it, and then past each that stops it next. */
    @Override
    public List<List<Change<T>>> remedies(int row) {
      Stage<T> stage = run.get(passed[row]);
      List<List<Change<T>>> remedies = new ArrayList<>();
      for (List<Change<T>> changes : stage.outcome.remedies(stage.local(row))) {
        Run next = new Run(grid.with(row, changes));
        if (next.isSelected(row)) {
          remedies.add(changes);
        } else if (next.passed[row] > passed[row]) {
          next.remedies(row).forEach(more -> remedies.add(combined(changes, more)));
        }
      }
      return Constraints.least(remedies);
    }
  }

  /** Two changes to one criterion become one, from the first value to the last. */
  private static <T> List<Change<T>> combined(List<Change<T>> earlier, List<Change<T>> later) {
    List<Change<T>> all = new ArrayList<>(earlier);
    List<Criterion<T>> changed = earlier.stream().map(Change::criterion).toList();
    for (Change<T> change : later) {
      int same = changed.indexOf(change.criterion());
      if (same < 0) {
        all.add(change);
      } else {
        all.set(same, new Change<>(change.requirement(), earlier.get(same).from(), change.to()));
      }
    }
    return List.copyOf(all);
  }
}

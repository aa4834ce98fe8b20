package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The outcome of a compensatory method. */
final class Scores<T> implements Outcome<T> {
  /** How many ranges away a normalised value may be sent: beyond, only rounding still moves. */
  private static final double NORMALIZED_REACH = 1e6;

  private final ScoreRule<T> rule;
  private final Grid<T> grid;
  private final Scale[] scales;
  private final double[] scores;

  /** 1 when more points are better, -1 when fewer are. */
  private final int sense;

  /** The first of the best candidates. */
  private final int leader;

  /** The score that is needed. */
  private final double bar;

  private volatile double @Nullable [] means;

  Scores(ScoreRule<T> rule, Grid<T> grid) {
    this.rule = rule;
    this.grid = grid;
    sense = rule.method == Method.MINIMUM ? -1 : 1;
    scales = new Scale[rule.weights.size()];
    scores = new double[grid.size()];
    for (int column = 0; column < scales.length; column++) {
      double[] values = grid.column(column);
      Scale scale = Scale.of(rule.weights.get(column), values, rule.normalized);
      scales[column] = scale;
      for (int row = 0; row < scores.length; row++) {
        scores[row] += scale.points(values[row]);
      }
    }
    int best = NONE;
    for (int row = 0; row < scores.length; row++) {
      if (!Double.isFinite(scores[row])) {
        throw Numbers.notFinite(
            "The score of " + grid.candidate(row) + " (index " + row + ")", scores[row]);
      }
      if (best == NONE || sense * scores[row] > sense * scores[best]) {
        best = row;
      }
    }
    leader = best;
    bar = rule.method == Method.THRESHOLD || best == NONE ? rule.threshold : scores[best];
  }

  @Override
  public boolean isSelected(int row) {
    return isEnough(scores[row]);
  }

  private boolean isEnough(double score) {
    return sense * score >= sense * bar;
  }

  @Override
  public Explanation<T> explain(int row, Renderer<T> renderer) {
    double[] mean = means();
    List<Contribution<T>> contributions = new ArrayList<>(scales.length);
    for (int column = 0; column < scales.length; column++) {
      contributions.add(
          new Contribution<>(
              criterion(column),
              grid.column(column)[row],
              mean[column],
              scales[column].weight(),
              points(column, row)));
    }
    Explanation.Draft<T> draft =
        new Explanation.Draft<>(rule.method, grid.candidate(row), isSelected(row));
    draft.contributions = contributions;
    draft.score = scores[row];
    if (rule.method == Method.THRESHOLD) {
      draft.threshold = bar;
    }
    int strongest = greatest(this::counts, column -> sense * points(column, row));
    if (strongest == NONE) {
      return draft.finish(renderer);
    }
    draft.strongest = contributions.get(strongest);
    if (isSelected(row)) {
      draft.deciding = criterion(strongest);
    } else if (rule.method == Method.THRESHOLD) {
      IntToDoubleFunction shortfall =
          column -> scales[column].points(mean[column]) - points(column, row);
      draft.deciding = criterion(greatest(this::counts, shortfall));
    } else {
      draft.deciding = deciding(leader, row).orElseThrow();
      draft.rival = explain(leader, renderer);
    }
    return draft.finish(renderer);
  }

  @Override
  public int rank(int first, int second) {
    return sense * Double.compare(scores[first], scores[second]);
  }

  @Override
  public Optional<Criterion<T>> deciding(int ahead, int behind) {
    int found =
        greatest(
            column -> sense * points(column, behind) < sense * points(column, ahead),
            column -> sense * points(column, ahead));
    return found == NONE ? Optional.empty() : Optional.of(criterion(found));
  }

  @Override
  public double gap(Criterion<T> criterion, int first, int second) {
    int column = grid.criteria().indexOf(criterion);
    return points(column, first) - points(column, second);
  }

  @Override
  public List<List<Change<T>>> remedies(int row) {
    List<List<Change<T>>> remedies = new ArrayList<>();
    for (int column = 0; column < scales.length; column++) {
      if (counts(column)) {
        remedy(column, row).ifPresent(change -> remedies.add(List.of(change)));
      }
    }
    return remedies;
  }

  private Optional<Change<T>> remedy(int column, int row) {
    Scale scale = scales[column];
    Criterion<T> criterion = criterion(column);
    double from = grid.column(column)[row];
    double direction = sense * Math.signum(scale.weight());
    if (criterion.isYesOrNo()) {
      double other = 1 - from;
      return isEnough(scoreWith(row, column, other))
          ? Optional.of(new Change<>(criterion.equalTo(other), from, other))
          : Optional.empty();
    }
    Domain domain = criterion.domain();
    double farthest = Double.MAX_VALUE / 4;
    if (!rule.normalized || domain.isBounded()) {
      double limit = domain.clamp(direction * farthest / Math.max(1, Math.abs(scale.weight())));
      return Bisection.leastChange(
          criterion, from, limit, direction, value -> isEnough(scoreWith(row, column, value)));
    }
    if (Math.max(-scale.low(), scale.high()) > farthest) {
      return Optional.empty();
    }
    // A new value can stretch the scale, and so move every candidate's score.
    DoublePredicate isEnough =
        value -> {
          Change<T> trial = new Change<>(criterion.equalTo(value), from, value);
          return rule.apply(grid.with(row, List.of(trial))).isSelected(row);
        };
    double range = scale.high() > scale.low() ? scale.high() - scale.low() : 1 + Math.abs(from);
    double limit = domain.clamp(from + direction * Math.min(NORMALIZED_REACH * range, farthest));
    return Bisection.leastChange(criterion, from, limit, direction, isEnough);
  }

  private double scoreWith(int row, int changed, double value) {
    double score = 0;
    for (int column = 0; column < scales.length; column++) {
      score += column == changed ? scales[column].points(value) : points(column, row);
    }
    return score;
  }

  /** The first of the eligible columns with the greatest key. */
  private int greatest(IntPredicate eligible, IntToDoubleFunction key) {
    int best = NONE;
    for (int column = 0; column < scales.length; column++) {
      if (eligible.test(column)
          && (best == NONE || key.applyAsDouble(column) > key.applyAsDouble(best))) {
        best = column;
      }
    }
    return best;
  }

  private double[] means() {
    double[] known = means;
    if (known == null) {
      known = new double[scales.length];
      for (int column = 0; column < known.length; column++) {
        known[column] = mean(grid.column(column));
      }
      means = known;
    }
    return known;
  }

  private static double mean(double[] values) {
    double sum = 0;
    double sumOfShares = 0; // Less exact, but it cannot overflow.
    double low = values[0];
    double high = values[0];
    for (double value : values) {
      sum += value;
      sumOfShares += value / values.length;
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    // Clamped, or rounding could put equal values below their own mean.
    return Math.max(low, Math.min(high, Double.isFinite(sum) ? sum / values.length : sumOfShares));
  }

  private boolean counts(int column) {
    return scales[column].weight() != 0;
  }

  private double points(int column, int row) {
    return scales[column].points(grid.column(column)[row]);
  }

  private Criterion<T> criterion(int column) {
    return grid.criteria().get(column);
  }
}

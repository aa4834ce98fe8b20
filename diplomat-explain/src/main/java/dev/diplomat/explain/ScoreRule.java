package dev.diplomat.explain;

import java.util.ArrayList;
import java.util.List;

/** The compensatory methods, which add up weighted criteria. */
final class ScoreRule<T> implements Rule<T> {
  final Method method;
  final double threshold;
  final List<Weight<T>> weights;
  final boolean normalized;
  private final List<Criterion<T>> criteria;

  ScoreRule(Method method, double threshold, List<Weight<T>> weights, boolean normalized) {
    if (!Double.isFinite(threshold)) {
      throw Numbers.notFinite("The threshold", threshold);
    }
    if (weights.isEmpty()) {
      throw new IllegalArgumentException("There is no weight to score by; give at least one");
    }
    this.method = method;
    this.threshold = threshold;
    this.weights = List.copyOf(weights);
    this.normalized = normalized;
    List<Criterion<T>> used = new ArrayList<>(weights.size());
    for (Weight<T> weight : this.weights) {
      if (used.contains(weight.criterion())) {
        throw new IllegalArgumentException(
            "\"" + weight.criterion() + "\" is weighted twice; give it the sum of its weights");
      }
      used.add(weight.criterion());
    }
    this.criteria = Grid.distinct(used);
  }

  ScoreRule<T> normalized() {
    return new ScoreRule<>(method, threshold, weights, true);
  }

  @Override
  public List<Criterion<T>> criteria() {
    return criteria;
  }

  @Override
  public Outcome<T> apply(Grid<T> grid) {
    return new Scores<>(this, grid);
  }

  @Override
  public String toString() {
    String bar = method == Method.THRESHOLD ? " " + Numbers.exact(threshold) : "";
    return method + bar + " " + weights + (normalized ? ", normalised" : "");
  }
}

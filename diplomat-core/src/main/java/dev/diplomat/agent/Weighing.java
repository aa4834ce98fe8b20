package dev.diplomat.agent;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import java.util.ArrayList;
import java.util.List;

/** A question of yes or no, put to the compensatory method with a threshold. */
final class Weighing {
  private final String subject;
  private final String participle;
  private final List<Weight<String>> weights = new ArrayList<>();

  /** The answer will read "{subject} was {participle} because ...". */
  Weighing(String subject, String participle) {
    this.subject = subject;
    this.participle = participle;
  }

  Weighing with(String criterion, double value, double weight) {
    weights.add(Criterion.<String>of(criterion, unused -> value).times(weight));
    return this;
  }

  /** Adds a criterion that is worth a mention only when it counts. */
  Weighing withAny(String criterion, double value, double weight) {
    return value == 0 ? this : with(criterion, value, weight);
  }

  Explanation<String> against(double threshold) {
    return Selector.threshold(threshold, weights)
        .renderedBy(Renderer.english(String::valueOf, participle))
        .select(List.of(subject))
        .explain(subject);
  }

  /** By how much the threshold was passed; negative if it was missed. */
  static double margin(Explanation<?> answer) {
    return answer.score().orElseThrow() - answer.threshold().orElseThrow();
  }
}

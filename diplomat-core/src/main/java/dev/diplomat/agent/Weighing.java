package dev.diplomat.agent;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A question of yes or no, put to the compensatory method with a threshold. */
final class Weighing {
  private final String subject;
  private final String participle;
  private final List<Weight<String>> weights = new ArrayList<>();

  /** The answer will read "{subject} was {participle}. For: ... Against: ...". */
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
        .renderedBy(this::render)
        .select(List.of(subject))
        .explain(subject);
  }

  /** Every part that counts, the weightiest first: a lone candidate has no mean to fall below. */
  private String render(Explanation<String> answer) {
    return "%s was %s%s.%s%s In all %s, where %s is needed."
        .formatted(
            subject,
            answer.isSelected() ? "" : "not ",
            participle,
            side(" For: ", answer, 1),
            side(" Against: ", answer, -1),
            Wording.signed(answer.score().orElseThrow()),
            Wording.signed(answer.threshold().orElseThrow()));
  }

  private static String side(String heading, Explanation<String> answer, int sign) {
    List<String> parts =
        answer.contributions().stream()
            .filter(part -> sign * part.points() >= Wording.LEAST_SHOWN)
            .sorted(Comparator.comparingDouble(part -> -sign * part.points()))
            .map(part -> part.criterion().name() + " (" + Wording.signed(part.points()) + ")")
            .toList();
    return parts.isEmpty() ? "" : heading + String.join(", ", parts) + ".";
  }

  /** By how much the threshold was passed; negative if it was missed. */
  static double margin(Explanation<?> answer) {
    return answer.score().orElseThrow() - answer.threshold().orElseThrow();
  }
}

package dev.diplomat.agent.internal.explain;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/** A question of yes or no, put to the compensatory method with a threshold. */
public final class Weighing {
  private record Part(String criterion, double value, double weight) {}

  private final String subject;
  private final String participle;
  private final List<Part> parts = new ArrayList<>();

  /** The answer will read "{subject} was {participle}. For: ... Against: ...". */
  public Weighing(String subject, String participle) {
    this.subject = subject;
    this.participle = participle;
  }

  public Weighing with(String criterion, double value, double weight) {
    parts.add(new Part(criterion, value, weight));
    return this;
  }

  /** Adds a criterion that is worth a mention only when it counts. */
  public Weighing withAny(String criterion, double value, double weight) {
    return value == 0 ? this : with(criterion, value, weight);
  }

  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** The score that the parts add up to. */
  public double total() {
    double total = 0;
    for (Part part : parts) {
      total += part.value() * part.weight();
    }
    return total;
  }

  /** Selects the candidate if the total reaches a threshold. */
  public <T> Selection<T> against(double threshold, T candidate) {
    List<Weight<T>> weights =
        parts.stream()
            .map(part -> Criterion.<T>of(part.criterion(), it -> part.value()).times(part.weight()))
            .toList();
    return Selector.threshold(threshold, weights)
        .renderedBy(this::render)
        .select(List.of(candidate));
  }

  /** Every part that counts, the weightiest first: a lone candidate has no mean to fall below. */
  private String render(Explanation<?> answer) {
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

  private static String side(String heading, Explanation<?> answer, int sign) {
    List<String> parts =
        answer.contributions().stream()
            .filter(part -> sign * part.points() >= Wording.LEAST_SHOWN)
            .sorted(Comparator.comparingDouble(part -> -sign * part.points()))
            .map(part -> part.criterion().name() + " (" + Wording.signed(part.points()) + ")")
            .toList();
    return parts.isEmpty() ? "" : heading + String.join(", ", parts) + ".";
  }

  /** By how much a threshold was passed, or missed if negative; empty if there was none. */
  public static OptionalDouble margin(Explanation<?> answer) {
    return answer.threshold().isPresent()
        ? OptionalDouble.of(answer.score().orElseThrow() - answer.threshold().orElseThrow())
        : OptionalDouble.empty();
  }
}

package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;

/**
 * Puts answers into words. Give one to {@link Selector#renderedBy}, or call it on any answer.
 *
 * <pre>{@code
 * Renderer<Card> spoken = Renderer.english(Card::name, "played");
 * Renderer<Card> terse = why -> why.candidate() + (why.isSelected() ? ": yes" : ": no");
 * }</pre>
 *
 * <p>Only explanations must be rendered; the other answers are in English by default.
 *
 * @param <T> the type of the candidates
 */
@FunctionalInterface
public interface Renderer<T> {
  /** Words for why or why not. */
  String render(Explanation<T> explanation);

  /** Words for two candidates side by side. */
  default String render(Comparison<T> comparison) {
    return Renderer.<T>english().render(comparison);
  }

  /** Words for what would have to change. */
  default String render(Counterfactual<T> counterfactual) {
    return Renderer.<T>english().render(counterfactual);
  }

  /** Plain English that calls candidates by their {@code toString} and says "selected". */
  static <T> Renderer<T> english() {
    return english(String::valueOf, "selected");
  }

  /**
   * Plain English with other words.
   *
   * @param name what to call a candidate
   * @param participle what happens to one that is selected, such as "played" or "accepted"
   */
  static <T> Renderer<T> english(Function<? super T, String> name, String participle) {
    return new English<>(requireNonNull(name, "name"), requireNonNull(participle, "participle"));
  }
}

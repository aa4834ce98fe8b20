package dev.diplomat.agent;

import static java.util.Objects.requireNonNull;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import java.util.List;

/**
 * A policy's answer where nothing is weighed. The reason is what the journal shows. Where something
 * is weighed, use a {@link Selector}.
 *
 * <pre>{@code
 * DrawPolicy never = (situation, step) -> Ruling.no(step, "We play to win.");
 * }</pre>
 */
public final class Ruling {
  private Ruling() {}

  /** A selection in which the candidate is selected, for a reason given as a sentence. */
  public static <T> Selection<T> yes(T candidate, String reason) {
    return of(candidate, true, reason);
  }

  /** A selection in which the candidate is rejected, for a reason given as a sentence. */
  public static <T> Selection<T> no(T candidate, String reason) {
    return of(candidate, false, reason);
  }

  private static <T> Selection<T> of(T candidate, boolean allowed, String reason) {
    requireNonNull(reason, "reason");
    Criterion<T> rule = Criterion.yesOrNo("is allowed by the rule", "is ruled out", it -> allowed);
    return Selector.conjunctive(rule.yes()).renderedBy(why -> reason).select(List.of(candidate));
  }
}

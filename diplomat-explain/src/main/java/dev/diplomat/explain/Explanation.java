package dev.diplomat.explain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Why one candidate was selected, or why it was not: data first, and {@link #text()} on request.
 * The parts that do not belong to the {@link #method()} are empty. Lists are in the order of
 * declaration, which also breaks ties between criteria.
 *
 * @param <T> the type of the candidates
 */
public final class Explanation<T> {
  private final Draft<T> facts;
  private final List<Explanation<T>> earlierStages;
  private final Renderer<T> renderer;

  private Explanation(Draft<T> facts, List<Explanation<T>> earlierStages, Renderer<T> renderer) {
    this.earlierStages = earlierStages;
    this.facts = facts;
    this.renderer = renderer;
  }

  /**
   * The method that made the selection. If there were {@linkplain Selector#then stages}, this and
   * the other parts are about the last that the candidate reached.
   */
  public Method method() {
    return facts.method;
  }

  /** The candidate that is explained. */
  public T candidate() {
    return facts.candidate;
  }

  /** Whether this answers "why" rather than "why not". */
  public boolean isSelected() {
    return facts.selected;
  }

  /**
   * The constraints that the candidate met. The lexical method lists only those that it reached.
   */
  public List<Check<T>> met() {
    return facts.checks.stream().filter(Check::isMet).toList();
  }

  /**
   * The constraints that the candidate missed. The lexical method lists only the one that put it
   * out.
   */
  public List<Check<T>> missed() {
    return facts.checks.stream().filter(check -> !check.isMet()).toList();
  }

  /** The constraints that were {@linkplain Selector#skippingUnmet() skipped} while it was in. */
  public List<Check<T>> skipped() {
    return List.copyOf(facts.skipped);
  }

  /** Whether the lexical method stopped because one candidate, this or its rival, was left. */
  public boolean hasSoleSurvivor() {
    return facts.hasSoleSurvivor;
  }

  /** The parts of the score. Their points, added in order, give exactly {@link #score()}. */
  public List<Contribution<T>> contributions() {
    return List.copyOf(facts.contributions);
  }

  /**
   * The contribution that did most for the candidate: the largest, or under {@link Method#MINIMUM}
   * the smallest. A criterion of weight zero is never cited.
   */
  public Optional<Contribution<T>> strongest() {
    return Optional.ofNullable(facts.strongest);
  }

  /** The candidate's weighted sum, under a compensatory method. */
  public OptionalDouble score() {
    return facts.score == null ? OptionalDouble.empty() : OptionalDouble.of(facts.score);
  }

  /** The score that was needed, under {@link Method#THRESHOLD}. */
  public OptionalDouble threshold() {
    return facts.threshold == null ? OptionalDouble.empty() : OptionalDouble.of(facts.threshold);
  }

  /**
   * The criterion that settled the matter, where a single one did.
   *
   * <ul>
   *   <li>Conjunctive, rejected: that of the first constraint missed.
   *   <li>Disjunctive, selected: that of the first constraint met.
   *   <li>Lexical: that of the constraint that put the candidate out, or left it alone.
   *   <li>Compensatory, selected: the {@link #strongest()}.
   *   <li>Threshold, rejected: the one that is most points below the candidates' mean.
   *   <li>Elitist, rejected: the rival's strongest among those on which the candidate is behind.
   * </ul>
   */
  public Optional<Criterion<T>> deciding() {
    return Optional.ofNullable(facts.deciding);
  }

  /**
   * Whom a rejected candidate lost to: the first winner of an elitist method, or the sole survivor
   * of the lexical one.
   */
  public Optional<T> rival() {
    return whyRival().map(Explanation::candidate);
  }

  /** Why the {@link #rival()} was selected, with its values. */
  public Optional<Explanation<T>> whyRival() {
    return Optional.ofNullable(facts.rival);
  }

  /**
   * Why the candidate got through each {@linkplain Selector#then stage} before the one that settled
   * the matter, first stage first.
   */
  public List<Explanation<T>> earlierStages() {
    return earlierStages;
  }

  Explanation<T> after(List<Explanation<T>> stages) {
    return new Explanation<>(facts, stages, renderer);
  }

  /** The explanation of one stage alone, counting from 0. */
  Explanation<T> atStage(int stage) {
    return stage < earlierStages.size() ? earlierStages.get(stage) : after(List.of());
  }

  /** This explanation in the words of the selector's {@link Renderer}. */
  public String text() {
    return renderer.render(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Explanation<?> that
        && facts.content().equals(that.facts.content())
        && earlierStages.equals(that.earlierStages);
  }

  @Override
  public int hashCode() {
    return facts.content().hashCode();
  }

  /** The explanation in the default English; a renderer may therefore quote it. */
  @Override
  public String toString() {
    return Renderer.<T>english().render(this);
  }

  /** The facts as a method fills them in; nothing touches them after {@link #finish}. */
  static final class Draft<T> {
    final Method method;
    final T candidate;
    final boolean selected;
    List<Check<T>> checks = List.of();
    List<Check<T>> skipped = List.of();
    boolean hasSoleSurvivor;
    List<Contribution<T>> contributions = List.of();
    @Nullable Contribution<T> strongest;
    @Nullable Double score;
    @Nullable Double threshold;
    @Nullable Criterion<T> deciding;
    @Nullable Explanation<T> rival;

    Draft(Method method, T candidate, boolean selected) {
      this.method = method;
      this.candidate = candidate;
      this.selected = selected;
    }

    Explanation<T> finish(Renderer<T> renderer) {
      return new Explanation<>(this, List.of(), renderer);
    }

    private List<@Nullable Object> content() {
      return Arrays.asList(
          method,
          candidate,
          selected,
          checks,
          skipped,
          hasSoleSurvivor,
          contributions,
          threshold,
          deciding,
          rival);
    }
  }
}

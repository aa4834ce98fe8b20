package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to choose among candidates. Make one once and use it often: it is immutable, and safe to
 * share among threads if its criteria are.
 *
 * <pre>{@code
 * Criterion<Flat> rent = Criterion.of("rent", Flat::rent);
 * Criterion<Flat> area = Criterion.of("area", Flat::area);
 * Selection<Flat> best = Selector.maximum(area.times(20), rent.times(-1)).select(flats);
 * best.selected();
 * best.whyNot(attic).text();
 * }</pre>
 *
 * <p>By default values are used as they are, a lexical constraint that nobody meets leaves nobody,
 * and text is English that calls candidates by their {@code toString}.
 *
 * <p>Every factory throws {@link IllegalArgumentException} if it gets no constraint or weight, two
 * different criteria of one name, or two weights for one criterion.
 *
 * @param <T> the type of the candidates
 */
public final class Selector<T> {
  private final List<Rule<T>> stages;
  private final Rule<T> rule;
  private final @Nullable Renderer<T> renderer;

  private Selector(List<Rule<T>> stages, @Nullable Renderer<T> renderer) {
    this.stages = stages;
    this.rule = stages.size() == 1 ? stages.get(0) : new StagedRule<>(stages);
    this.renderer = renderer;
  }

  private Selector(Rule<T> rule) {
    this(List.of(rule), null);
  }

  /** Selects the candidates that meet every constraint. */
  public static <T> Selector<T> conjunctive(List<Constraint<T>> constraints) {
    return new Selector<>(new FilterRule<>(Method.CONJUNCTIVE, constraints));
  }

  /** Selects the candidates that meet every constraint. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> conjunctive(Constraint<T>... constraints) {
    return conjunctive(List.of(constraints));
  }

  /** Selects the candidates that meet at least one constraint. */
  public static <T> Selector<T> disjunctive(List<Constraint<T>> constraints) {
    return new Selector<>(new FilterRule<>(Method.DISJUNCTIVE, constraints));
  }

  /** Selects the candidates that meet at least one constraint. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> disjunctive(Constraint<T>... constraints) {
    return disjunctive(List.of(constraints));
  }

  /**
   * Applies the constraints in order, each to the candidates that are left, and stops as soon as a
   * constraint leaves only one. Even a lone candidate must meet the first constraint.
   *
   * @see #skippingUnmet()
   */
  public static <T> Selector<T> lexical(List<Constraint<T>> constraints) {
    return new Selector<>(new LexicalRule<>(constraints, false));
  }

  /** The same as {@link #lexical(List)}. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> lexical(Constraint<T>... constraints) {
    return lexical(List.of(constraints));
  }

  /** Selects the candidates whose weighted sum is at least the threshold, a finite number. */
  public static <T> Selector<T> threshold(double threshold, List<Weight<T>> weights) {
    return new Selector<>(new ScoreRule<>(Method.THRESHOLD, threshold, weights, false));
  }

  /** Selects the candidates whose weighted sum is at least the threshold, a finite number. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> threshold(double threshold, Weight<T>... weights) {
    return threshold(threshold, List.of(weights));
  }

  /** Selects the candidate with the highest weighted sum, and all that tie with it exactly. */
  public static <T> Selector<T> maximum(List<Weight<T>> weights) {
    return new Selector<>(new ScoreRule<>(Method.MAXIMUM, 0, weights, false));
  }

  /** Selects the candidate with the highest weighted sum, and all that tie with it exactly. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> maximum(Weight<T>... weights) {
    return maximum(List.of(weights));
  }

  /** Selects the candidate with the lowest weighted sum, and all that tie with it exactly. */
  public static <T> Selector<T> minimum(List<Weight<T>> weights) {
    return new Selector<>(new ScoreRule<>(Method.MINIMUM, 0, weights, false));
  }

  /** Selects the candidate with the lowest weighted sum, and all that tie with it exactly. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> Selector<T> minimum(Weight<T>... weights) {
    return minimum(List.of(weights));
  }

  /**
   * A selector in which {@code next} chooses among the candidates that this one selects, with one
   * explanation across both. The usual case is to filter and then rank:
   *
   * <pre>{@code
   * Selector.conjunctive(rent.atMost(900)).then(Selector.maximum(area.times(1)))
   * }</pre>
   *
   * <p>A stage measures only the candidates that reach it. Text comes from this selector's
   * renderer, or from that of {@code next} if this was given none. {@link #normalized()} and {@link
   * #skippingUnmet()} on the result apply to its last stage.
   *
   * @throws IllegalArgumentException if the two use different criteria of one name
   */
  public Selector<T> then(Selector<T> next) {
    List<Rule<T>> both = new ArrayList<>(stages);
    both.addAll(next.stages);
    return new Selector<>(both, renderer == null ? next.renderer : renderer);
  }

  /**
   * This selector with every criterion on the same scale, so that its unit sways neither the choice
   * nor the explanation. A value counts as its place in the candidates' range, from 0 at the lowest
   * to 1 at the highest, times the weight. A negative weight turns the scale round and counts by
   * its size. A criterion on which all candidates agree gives no points. One that is {@linkplain
   * Criterion#yesOrNo yes or no}, or has a finite {@linkplain Criterion#ranging range}, is placed
   * on that fixed scale instead.
   *
   * @throws IllegalStateException unless the method is threshold, maximum or minimum
   */
  public Selector<T> normalized() {
    if (lastStage() instanceof ScoreRule<T> scoring) {
      return withLastStage(scoring.normalized());
    }
    throw new IllegalStateException(
        "Only threshold, maximum and minimum have scores to normalise, and this is " + rule);
  }

  /**
   * This lexical selector, passing over any constraint that none of the remaining candidates meets.
   * It then always selects somebody, if there is anybody.
   *
   * @throws IllegalStateException unless the method is lexical
   */
  public Selector<T> skippingUnmet() {
    if (lastStage() instanceof LexicalRule<T> lexical) {
      return withLastStage(lexical.skippingUnmet());
    }
    throw new IllegalStateException("Only lexical can skip a constraint, and this is " + rule);
  }

  private Rule<T> lastStage() {
    return stages.get(stages.size() - 1);
  }

  private Selector<T> withLastStage(Rule<T> last) {
    List<Rule<T>> changed = new ArrayList<>(stages);
    changed.set(changed.size() - 1, last);
    return new Selector<>(changed, renderer);
  }

  /** This selector with another source for the {@code text()} of its answers. */
  public Selector<T> renderedBy(Renderer<T> renderer) {
    return new Selector<>(stages, requireNonNull(renderer, "renderer"));
  }

  /**
   * Chooses, in time linear in the number of candidates. Each criterion is evaluated once for each
   * candidate that reaches its stage, now and never again, and no text is made. No candidates give
   * an empty selection.
   *
   * @throws IllegalArgumentException if a value or a score is NaN or infinite, or a value is
   *     outside its criterion's range
   * @throws NullPointerException if a candidate is null
   */
  public Selection<T> select(Collection<? extends T> candidates) {
    List<T> rows = new ArrayList<>(candidates);
    int gap = rows.indexOf(null);
    if (gap >= 0) {
      throw new NullPointerException("The candidate at index " + gap + " is null");
    }
    Grid<T> grid = rule.measure(Collections.unmodifiableList(rows));
    return new Selection<>(rule, grid, renderer == null ? Renderer.english() : renderer);
  }

  @Override
  public String toString() {
    return rule.toString();
  }
}

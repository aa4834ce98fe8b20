package dev.diplomat.explain;

import java.util.List;
import java.util.Objects;

/**
 * What would have to change for a rejected candidate to be selected, alone or in a tie.
 *
 * @param <T> the type of the candidates
 */
public final class Counterfactual<T> {
  private final T candidate;
  private final List<List<Change<T>>> alternatives;
  private final Renderer<T> renderer;

  Counterfactual(T candidate, List<List<Change<T>>> alternatives, Renderer<T> renderer) {
    this.candidate = candidate;
    this.alternatives = alternatives;
    this.renderer = renderer;
  }

  /** The rejected candidate. */
  public T candidate() {
    return candidate;
  }

  /**
   * The ways to be selected. Any one alternative is enough, and all the changes within it are
   * needed together.
   *
   * <p>The disjunctive and compensatory methods give the smallest change in each criterion that is
   * enough by itself. The conjunctive and lexical methods give the smallest changes that meet all
   * that has to be met. The list is empty when constraints contradict each other, or when no single
   * criterion can make up a score.
   */
  public List<List<Change<T>>> alternatives() {
    return alternatives;
  }

  /** This answer in the words of the selector's {@link Renderer}. */
  public String text() {
    return renderer.render(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Counterfactual<?> that
        && candidate.equals(that.candidate)
        && alternatives.equals(that.alternatives);
  }

  @Override
  public int hashCode() {
    return Objects.hash(candidate, alternatives);
  }

  /** The answer in the default English. */
  @Override
  public String toString() {
    return Renderer.<T>english().render(this);
  }
}

package dev.diplomat.explain;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Two candidates of one selection side by side, whether or not either was selected.
 *
 * @param <T> the type of the candidates
 */
public final class Comparison<T> {
  private final Explanation<T> first;
  private final Explanation<T> second;
  private final int rank;
  private final @Nullable Criterion<T> deciding;
  private final List<Difference<T>> differences;
  private final Renderer<T> renderer;

  Comparison(
      Explanation<T> first,
      Explanation<T> second,
      int rank,
      @Nullable Criterion<T> deciding,
      List<Difference<T>> differences,
      Renderer<T> renderer) {
    this.first = first;
    this.second = second;
    this.rank = rank;
    this.deciding = deciding;
    this.differences = List.copyOf(differences);
    this.renderer = renderer;
  }

  /** How the first candidate fared. */
  public Explanation<T> first() {
    return first;
  }

  /** How the second candidate fared. */
  public Explanation<T> second() {
    return second;
  }

  /**
   * The one that the method ranks higher, unless they are level: the one with the better score, the
   * one that lasted longer in a lexical selection, or else the one that alone was selected.
   */
  public Optional<T> preferred() {
    return rank == 0 ? Optional.empty() : Optional.of(ahead().candidate());
  }

  /**
   * What puts the {@link #preferred()} one ahead: its strongest criterion among those on which it
   * leads, or that of the first constraint that it meets and the other misses.
   */
  public Optional<Criterion<T>> deciding() {
    return Optional.ofNullable(deciding);
  }

  /** The two candidates' values of every criterion. Under scores, the gaps add up to theirs. */
  public List<Difference<T>> differences() {
    return differences;
  }

  /** This comparison in the words of the selector's {@link Renderer}. */
  public String text() {
    return renderer.render(this);
  }

  Explanation<T> ahead() {
    return rank >= 0 ? first : second;
  }

  Explanation<T> behind() {
    return rank >= 0 ? second : first;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Comparison<?> that
        && first.equals(that.first)
        && second.equals(that.second)
        && differences.equals(that.differences);
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, second, differences);
  }

  /** The comparison in the default English. */
  @Override
  public String toString() {
    return Renderer.<T>english().render(this);
  }
}

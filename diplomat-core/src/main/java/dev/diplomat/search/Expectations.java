package dev.diplomat.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Expected.Entry;
import java.util.List;
import java.util.Objects;

/**
 * What the other powers are believed to be bound by. This is how promises and trust shape the
 * strategies that a search samples for them.
 *
 * <pre>{@code
 * Expectations truce = Expectations.none().with(ENGLAND, Constraints.none().sparing(FRANCE), 0.8);
 * }</pre>
 *
 * <p>Immutable. A power's entries are kept together: in a sample in which it keeps an unlikely one,
 * it keeps all the likelier ones.
 */
public final class Expectations {
  private static final Expectations NONE = new Expectations(Expected.NONE);

  private static final int PHASES_RECALLED = 16;

  final Expected content;

  private Expectations(Expected content) {
    this.content = content;
  }

  /** Everybody plays for themselves. */
  public static Expectations none() {
    return NONE;
  }

  /** Adds that a power will keep to some constraints, with a probability from 0 to 1. */
  public Expectations with(Power power, Constraints constraints, double probability) {
    checkArgument(
        probability >= 0 && probability <= 1,
        "a probability runs from 0 to 1, not %s",
        probability);
    Entry entry =
        new Entry(Objects.requireNonNull(power), Objects.requireNonNull(constraints), probability);
    return new Expectations(
        new Expected(
            ImmutableList.<Entry>builder().addAll(content.entries()).add(entry).build(),
            content.history()));
  }

  /**
   * Adds the phases played so far, oldest first, from which a forecast learns each power's habits.
   * Only the last few years count.
   */
  public Expectations withHistory(List<Adjudication> phases) {
    int from = Math.max(0, phases.size() - PHASES_RECALLED);
    return new Expectations(
        new Expected(content.entries(), List.copyOf(phases.subList(from, phases.size()))));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Expectations that && content.equals(that.content);
  }

  @Override
  public int hashCode() {
    return content.entries().hashCode();
  }

  @Override
  public String toString() {
    return content.entries().toString();
  }
}

package dev.diplomat.language;

import dev.diplomat.rules.Phase;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When a term applies. Over a span, a term applies in each phase where it can. */
public final class Time {
  /** The phase of the message; for an order or an attack, the first phase that allows it. */
  public static final Time NOW = new Time("now", null, null);

  /** Every phase to the end of the game. */
  public static final Time FROM_NOW_ON = new Time("from now on", null, null);

  /**
   * At least once, for something to be done. For an agreement or something to be left undone it
   * means {@link #FROM_NOW_ON}, and the term holds that instead.
   */
  public static final Time ANY_TIME = new Time("any time", null, null);

  /** The current or coming adjustment phase. */
  public static final Time THIS_WINTER = new Time("this winter", null, null);

  private final String words;
  private final @Nullable Phase first;
  private final @Nullable Phase last;

  private Time(String words, @Nullable Phase first, @Nullable Phase last) {
    this.words = words;
    this.first = first;
    this.last = last;
  }

  /** One given phase. */
  public static Time in(Phase phase) {
    return new Time("in " + phase.displayName(), phase, phase);
  }

  /** From now up to and including a phase. */
  public static Time until(Phase last) {
    return new Time("until " + last.displayName(), null, last);
  }

  /** From one phase to another, both included. */
  public static Time between(Phase first, Phase last) {
    if (first.equals(last)) {
      return in(first);
    }
    String words = "from " + first.displayName() + " until " + last.displayName();
    if (first.compareTo(last) > 0) {
      throw new IllegalArgumentException("\"" + words + "\" runs backwards; swap the two seasons");
    }
    return new Time(words, first, last);
  }

  /** The first phase, if this time names it. */
  public Optional<Phase> first() {
    return Optional.ofNullable(first);
  }

  /** The last phase, if this time names it. */
  public Optional<Phase> last() {
    return Optional.ofNullable(last);
  }

  /** Whether the last phase that this time names lies before the given one. */
  public boolean isOver(Phase phase) {
    return last != null && last.compareTo(phase) < 0;
  }

  /** This time as a lasting term holds it. */
  Time lasting() {
    return equals(ANY_TIME) ? FROM_NOW_ON : this;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Time time && words.equals(time.words);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(words);
  }

  /** The English form, such as {@code until Fall 1903}. */
  @Override
  public String toString() {
    return words;
  }
}

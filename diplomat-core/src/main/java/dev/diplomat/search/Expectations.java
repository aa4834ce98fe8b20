package dev.diplomat.search;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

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
  private static final Expectations NONE = new Expectations(List.of(), List.of());

  private record Entry(Power power, Constraints constraints, double probability) {}

  private final List<Entry> entries;
  private final List<Adjudication> history;

  private Expectations(List<Entry> entries, List<Adjudication> history) {
    this.entries = entries;
    this.history = history;
  }

  /** Everybody plays for themselves. */
  public static Expectations none() {
    return NONE;
  }

  /** Adds that a power will keep to some constraints, with a probability from 0 to 1. */
  public Expectations with(Power power, Constraints constraints, double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new IllegalArgumentException("a probability runs from 0 to 1, not " + probability);
    }
    Entry entry =
        new Entry(Objects.requireNonNull(power), Objects.requireNonNull(constraints), probability);
    return new Expectations(Stream.concat(entries.stream(), Stream.of(entry)).toList(), history);
  }

  /**
   * Adds the phases played so far, oldest first, from which a forecast learns each power's habits.
   * Only the last few years count.
   */
  public Expectations withHistory(List<Adjudication> phases) {
    int from = Math.max(0, phases.size() - Habits.PHASES_RECALLED);
    return new Expectations(entries, List.copyOf(phases.subList(from, phases.size())));
  }

  List<Adjudication> history() {
    return history;
  }

  /** What a power keeps to in a sample whose temptation, from 0 to 1, is given. */
  Constraints keptBy(Power power, double temptation) {
    Constraints kept = Constraints.none();
    for (Entry entry : entries) {
      if (entry.power.equals(power) && temptation < entry.probability) {
        kept = kept.and(entry.constraints);
      }
    }
    return kept;
  }

  /** Equal for two temptations exactly when the power keeps to the same entries. */
  int countKeptBy(Power power, double temptation) {
    int count = 0;
    for (Entry entry : entries) {
      count += entry.power.equals(power) && temptation < entry.probability ? 1 : 0;
    }
    return count;
  }

  double chanceOfSparing(Power power, Power spared) {
    double chance = 0;
    for (Entry entry : entries) {
      if (entry.power.equals(power) && entry.constraints.spared().contains(spared)) {
        chance = Math.max(chance, entry.probability);
      }
    }
    return chance;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Expectations that
        && entries.equals(that.entries)
        && history.equals(that.history);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  @Override
  public String toString() {
    return entries.toString();
  }
}

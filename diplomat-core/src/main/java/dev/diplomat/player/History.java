package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The phases that have been played, oldest first, with the mail of each.
 *
 * <pre>{@code
 * history = history.then(adjudication, messages);
 * Turn turn = Turn.builder(adjudication.after(), FRANCE).history(history).build();
 * }</pre>
 *
 * <p>A history is immutable. Adding a phase and taking a power's view both cost constant time, for
 * they share what came before.
 */
public final class History {
  private static final History EMPTY = new History(new Entry[0], 0, List.of());

  private record Entry(
      Phase phase, Supplier<Adjudication> adjudication, Supplier<List<Message>> messages) {}

  /** Shared with longer histories; each cell is written once. */
  private final Entry[] entries;

  private final int size;

  /** Mail is visible if it concerns all of these. */
  private final List<Power> readers;

  private History(Entry[] entries, int size, List<Power> readers) {
    this.entries = entries;
    this.size = size;
    this.readers = readers;
  }

  /** The history of a game that has not begun. */
  public static History empty() {
    return EMPTY;
  }

  /** This history and one more phase, in which nothing was said. */
  public History then(Adjudication adjudication) {
    return then(adjudication, List.of());
  }

  /**
   * This history and one more phase, with the messages sent before its orders.
   *
   * @throws IllegalArgumentException unless the phase comes after the last one
   */
  public History then(Adjudication adjudication, Collection<Message> messages) {
    Phase phase = requireNonNull(adjudication, "adjudication").before().phase();
    List<Message> copy = List.copyOf(messages);
    return then(new Entry(phase, () -> adjudication, () -> copy));
  }

  /**
   * This history and one more phase, which is fetched only if a player looks at it. Each supplier
   * is asked at most once.
   *
   * @throws IllegalArgumentException unless the phase comes after the last one
   */
  public History thenLazily(
      Phase phase, Supplier<Adjudication> adjudication, Supplier<List<Message>> messages) {
    return then(
        new Entry(
            requireNonNull(phase, "phase"),
            Suppliers.memoize(adjudication::get),
            Suppliers.memoize(messages::get)));
  }

  private History then(Entry entry) {
    Phase phase = entry.phase();
    if (size > 0 && phase.compareTo(phaseAt(size - 1)) <= 0) {
      throw new IllegalArgumentException(
          phase + " cannot follow " + phaseAt(size - 1) + ": add each phase once, oldest first");
    }
    // Two threads may extend the same history; only one may take the free cell.
    if (size < entries.length) {
      synchronized (entries) {
        if (entries[size] == null) {
          entries[size] = entry;
          return new History(entries, size + 1, readers);
        }
      }
    }
    Entry[] larger = Arrays.copyOf(Arrays.copyOf(entries, size), 2 * size + 8);
    larger[size] = entry;
    return new History(larger, size + 1, readers);
  }

  /** This history without the mail that a power neither sent nor received. */
  public History seenBy(Power power) {
    if (readers.contains(requireNonNull(power, "power"))) {
      return this;
    }
    Power[] more = readers.toArray(new Power[readers.size() + 1]);
    more[readers.size()] = power;
    return new History(entries, size, List.of(more));
  }

  /** The phases, oldest first. */
  public List<Adjudication> adjudications() {
    return new AbstractList<>() {
      @Override
      public Adjudication get(int index) {
        return entries[Objects.checkIndex(index, size)].adjudication().get();
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /** The phase played last. */
  public Optional<Adjudication> last() {
    return size == 0 ? Optional.empty() : Optional.of(entries[size - 1].adjudication().get());
  }

  /** The messages of a phase, as they were posted; none if the phase was not played. */
  public List<Message> messages(Phase phase) {
    int low = 0;
    int high = size - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = phaseAt(middle).compareTo(phase);
      if (order == 0) {
        return messagesAt(middle);
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return List.of();
  }

  static boolean concerns(Message message, Power power) {
    return message.sender().equals(power) || message.recipients().contains(power);
  }

  private Phase phaseAt(int index) {
    return entries[index].phase();
  }

  private List<Message> messagesAt(int index) {
    return entries[index].messages().get().stream()
        .filter(message -> readers.stream().allMatch(reader -> concerns(message, reader)))
        .toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof History that
        && adjudications().equals(that.adjudications())
        && IntStream.range(0, size).allMatch(i -> messagesAt(i).equals(that.messagesAt(i)));
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, last());
  }

  @Override
  public String toString() {
    return size == 0 ? "no history" : phaseAt(0) + " to " + phaseAt(size - 1);
  }
}

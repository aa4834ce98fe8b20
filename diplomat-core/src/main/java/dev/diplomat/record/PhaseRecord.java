package dev.diplomat.record;

import dev.diplomat.language.Message;
import dev.diplomat.record.internal.Differences;
import dev.diplomat.record.internal.ForeignData;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One phase that was played: what was said, what was ordered, and what came of it. */
public final class PhaseRecord {
  final PhaseLog log;
  final ForeignData foreign;
  private final Adjudication adjudication;
  private final Position after;

  PhaseRecord(Adjudication adjudication, Position after, PhaseLog log, ForeignData foreign) {
    this.adjudication = adjudication;
    this.after = after;
    this.log = log;
    this.foreign = foreign;
  }

  /** Which phase it was. */
  public Phase phase() {
    return position().phase();
  }

  /** The position in which the orders were given. */
  public Position position() {
    return adjudication.before();
  }

  /** The orders and their results, by our rules. */
  public Adjudication adjudication() {
    return adjudication;
  }

  /**
   * The position from which the game went on. It is the adjudication's, unless the game was played
   * by an engine that {@linkplain #differences ruled otherwise} or skips other phases.
   */
  public Position after() {
    return after;
  }

  /** All powers' messages, as they were posted. */
  public List<Message> messages() {
    return log.messages();
  }

  /** What a power's player noted as it gave its orders, in order of the keys. */
  public Map<String, String> notes(Power power) {
    return log.notes().getOrDefault(power, Map.of());
  }

  /** What players did against the rules of the table. */
  public List<Incident> incidents() {
    return log.incidents();
  }

  /**
   * Where the recorded result is not what our rules give, a sentence each, and then the orders that
   * bear on it with their rulings. Recording or skipping a phase in which nobody has a choice is no
   * difference.
   */
  public List<String> differences() {
    return Differences.between(adjudication, after, foreign.unreadable());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PhaseRecord that
        && adjudication.equals(that.adjudication)
        && after.equals(that.after)
        && log.equals(that.log);
  }

  @Override
  public int hashCode() {
    return Objects.hash(adjudication, log);
  }

  @Override
  public String toString() {
    return adjudication.toString();
  }
}

package dev.diplomat.session.internal;

import dev.diplomat.language.Message;
import dev.diplomat.player.History;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** All that a session holds. It is immutable, so a call that fails changes nothing. */
@Value.Immutable
public interface SessionState {
  /** The spec of the player. */
  String spec();

  /** The power that is played. */
  Power power();

  /** The seat's seed. */
  long seed();

  /** The name of a shipped board, or else the text of a map file. */
  String map();

  /** What the player saved after its last call. */
  Optional<String> memory();

  /** The phases that are over, oldest first. */
  List<PastPhase> past();

  /** The present phase. */
  Page page();

  /** The letters of the present phase. */
  List<FiledLetter> mail();

  /** The packed state of the player when it last gave orders in this phase; empty if it has not. */
  @Value.Default
  default String memoryAtOrders() {
    return "";
  }

  /** Whether the last orders were given after the last mail. */
  @Value.Default
  default boolean ordersStand() {
    return false;
  }

  /** Mail that waits for talk in a movement phase. */
  List<UnreadMail> unread();

  /**
   * What the player's next turn brings: copies of its own messages, and any that it has not seen.
   */
  List<Message> inbox();

  /** Digests of the ids of received mail, oldest first. */
  List<String> ids();

  /** How many of the last past phases the player has yet to observe. */
  @Value.Default
  default int unobserved() {
    return 0;
  }

  /** Whether the player has yet to be shown a game that began without it. */
  @Value.Default
  default boolean takingOver() {
    return false;
  }

  /** The number of the last message. */
  @Value.Default
  default int lastNumber() {
    return 0;
  }

  /** How often the player has been called in this phase. */
  @Value.Default
  default int calls() {
    return 0;
  }

  /** The present position. */
  default Position position() {
    return page().position();
  }

  /** The present phase. */
  default Phase phase() {
    return position().phase();
  }

  /** The board. */
  default Board board() {
    return position().board();
  }

  /** The phases that were played before a phase. None is unpacked until a player looks at it. */
  default History historyBefore(Phase phase) {
    Board board = board();
    History history = History.empty();
    for (PastPhase old : past()) {
      if (old.played() && old.phase().compareTo(phase) < 0) {
        history =
            history.thenLazily(
                old.phase(),
                () -> old.page(board).adjudicate(),
                () -> old.mail(board).stream().flatMap(it -> it.messages().stream()).toList());
      }
    }
    return history;
  }

  /** The same phases, less the oldest memory, mail and pages where they pass their limits. */
  static List<PastPhase> withinLimits(List<PastPhase> phases) {
    Deque<PastPhase> kept = new ArrayDeque<>();
    long pages = 0;
    long mail = 0;
    long memory = 0;
    for (int i = phases.size() - 1; i >= 0 && kept.size() < Limits.PHASES; i--) {
      PastPhase old = phases.get(i);
      if (pages > Limits.PAST_PAGES) {
        break;
      }
      pages += old.packedPage().length();
      mail += old.packedMail().length();
      memory += old.packedMemory().length();
      kept.addFirst(
          new PastPhase(
              old.phase(),
              old.played(),
              old.packedPage(),
              mail > Limits.PAST_MAIL ? "" : old.packedMail(),
              memory > Limits.PAST_MEMORY ? "" : old.packedMemory()));
    }
    return List.copyOf(kept);
  }
}

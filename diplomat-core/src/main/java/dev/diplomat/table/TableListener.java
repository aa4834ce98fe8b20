package dev.diplomat.table;

import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Position;

/**
 * Hears all that happens at a table, private mail included. Every method does nothing by default.
 *
 * <p>Calls come on the host's thread, and the game waits for them. A listener is the host's own
 * code: what it throws goes to the caller of the table.
 */
public interface TableListener {
  /** Talk, or the giving of orders, is about to begin. */
  default void phaseStarted(Position position) {}

  /** A message has been posted. */
  default void messageSent(Message message) {}

  /** The message just posted came with a reason, for a host that puts mail into words. */
  default void reasonGiven(Message message, String reason) {}

  /** A player has broken a rule of the table. */
  default void incidentOccurred(Incident incident) {}

  /** A phase has been adjudicated, and shown to the players. It is a good moment to save. */
  default void phaseEnded(PhaseRecord phase) {}

  /** The game is over, and the players have been told. */
  default void gameEnded(GameResult result) {}
}

package dev.diplomat.player;

import dev.diplomat.language.Voice;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Plays one power in one game. One method is required, so a lambda will do.
 *
 * <pre>{@code
 * Player turtle = turn -> turn.units().stream().map(Order::hold).toList();
 * }</pre>
 *
 * <h2>The order of calls</h2>
 *
 * In each phase a table calls
 *
 * <ol>
 *   <li>{@link #negotiate}, once for each round of talk, before a movement phase only;
 *   <li>{@link #orders}: in a movement phase if the power is still in the game, in any other if it
 *       has something to order;
 *   <li>{@link #acceptsDraw}, after the orders of a movement phase;
 *   <li>{@link #notes}, if it asked for orders;
 *   <li>{@link #observe}, even when the power is out.
 * </ol>
 *
 * <p>{@link #restoreState} comes before any other call, {@link #saveState} between phases, and
 * {@link #gameEnded} last.
 *
 * <h2>Threads</h2>
 *
 * Calls never overlap, and each sees what the one before it wrote, so a player needs no locks. They
 * may come on different threads. A player whose thread is interrupted should return, or throw,
 * promptly.
 *
 * <h2>Repeated and skipped calls</h2>
 *
 * Other hosts may be less regular than a table. A second call of {@code orders} in a phase replaces
 * the first. A message or an adjudication that is shown twice happened once. Any call may be
 * skipped: the first turn may be in mid-game, and {@link Turn#history} tells what was missed, if
 * the host knows.
 */
@FunctionalInterface
public interface Player {
  /**
   * The power's orders, for any kind of phase. An illegal order is ignored. A unit without an order
   * holds or, if dislodged, disbands; builds left out are waived, and disbands left out are made by
   * the rules. The turn holds the mail of the last round of talk.
   */
  List<Order> orders(Turn turn);

  /** What the power writes in this round; it is delivered in the next. By default nothing. */
  default List<Draft> negotiate(Turn turn) {
    return List.of();
  }

  /** The manner in which a host should put its drafts into words for people. By default plain. */
  default Voice.Tone tone() {
    return Voice.Tone.PLAIN;
  }

  /** Shows what everybody ordered, and what came of it. */
  default void observe(Adjudication adjudication) {}

  /**
   * Shows a phase of which the host did not tell all orders. Those of the {@code guessed} powers
   * were inferred from the next position, so only their successful moves are facts. By default the
   * guesses are {@linkplain #observe(Adjudication) observed} as if they were known.
   */
  default void observe(Adjudication adjudication, Set<Power> guessed) {
    observe(adjudication);
  }

  /**
   * Whether the power would end the game now, in a draw among all survivors. By default it would
   * not. The turn is the one just given to {@link #orders}.
   */
  default boolean acceptsDraw(Turn turn) {
    return false;
  }

  /** Its vote on a draw, with the reason. By default {@link #acceptsDraw}, and no reason. */
  default DrawVote drawVote(Turn turn) {
    return new DrawVote(acceptsDraw(turn), false, "This player gives no reasons.");
  }

  /**
   * Why it gave some orders in a turn, and not a set that has another order. The player may have
   * been restored since it gave them. By default it cannot say.
   *
   * @param order a legal order of the turn's power
   */
  default Optional<String> whyNot(Turn turn, List<Order> given, Order order) {
    return Optional.empty();
  }

  /** How it sees the position. By default, the threats that anybody can read from the board. */
  default Briefing brief(Turn turn) {
    return Briefing.of(turn.position(), turn.power());
  }

  /** Says how the game ended. A game that is only stopped has not ended. */
  default void gameEnded(GameResult result) {}

  /**
   * What the player wants on record about the orders it has just given: text by key, such as {@code
   * why}. No other player sees it. By default nothing.
   */
  default Map<String, String> notes() {
    return Map.of();
  }

  /**
   * All that the player remembers, such that a new player, made for the same {@link Seat} and given
   * this text, would play on exactly as this one. The host does not read it, so it should carry a
   * version of its own. Saving must change nothing. By default there is no state.
   */
  default Optional<String> saveState() {
    return Optional.empty();
  }

  /**
   * Takes up what {@link #saveState} gave. By default it is ignored.
   *
   * @throws IllegalArgumentException if the text is not this kind of player's, or of a version that
   *     it cannot read
   */
  default void restoreState(String state) {}
}

package dev.diplomat.session.internal;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import java.util.List;
import java.util.Optional;

/**
 * A player that is made anew from a session's state, and has seen the phases played since its last
 * call. No player outlives a call of the session, so a session that is saved and loaded cannot
 * differ from one that is not.
 */
public final class PlayerCall {
  private final Player player;

  /** Restores the player. */
  public PlayerCall(PlayerFactory factory, SessionState state) {
    player = restored(factory, state, state.memory());
    for (PastPhase old : Limits.latest(state.past(), state.unobserved())) {
      if (old.played()) {
        Page page = old.page(state.board());
        if (page.guessed().isEmpty()) {
          player.observe(page.adjudicate());
        } else {
          player.observe(page.adjudicate(), page.guessed());
        }
      }
    }
  }

  /** A new player for a session's seat, with a memory. */
  public static Player restored(
      PlayerFactory factory, SessionState state, Optional<String> memory) {
    Player player = factory.create(Seat.of(state.power(), state.seed()));
    memory.ifPresent(player::restoreState);
    return player;
  }

  /** The player. */
  public Player player() {
    return player;
  }

  /** The player's next turn. Outside a movement phase its inbox waits. */
  public static Turn turn(SessionState state) {
    return Turn.builder(state.position(), state.power())
        .history(state.historyBefore(state.phase()))
        .inbox(state.phase().isMovement() ? state.inbox() : List.of())
        .withoutRounds(state.calls() + 1)
        .build();
  }

  /** The state once the player has taken that turn. */
  public ImmutableSessionState afterTurn(SessionState state) {
    return ImmutableSessionState.builder()
        .from(state)
        .memory(player.saveState())
        .inbox(state.phase().isMovement() ? List.of() : state.inbox())
        .unobserved(0)
        .takingOver(false)
        .calls(state.calls() + 1)
        .build();
  }
}

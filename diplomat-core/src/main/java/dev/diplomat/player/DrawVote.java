package dev.diplomat.player;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

/**
 * What a player thinks of a draw among all survivors.
 *
 * @param accepts whether it would end the game now
 * @param proposes whether it would also ask the others to; only if it accepts
 * @param why the reason, in English
 */
public record DrawVote(boolean accepts, boolean proposes, String why) {
  /** Refuses a vote that proposes what it would not accept. */
  public DrawVote {
    requireNonNull(why, "why");
    checkArgument(accepts || !proposes, "a player that proposes a draw must accept it");
  }
}

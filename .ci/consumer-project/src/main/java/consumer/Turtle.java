package consumer;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import java.util.List;

/** A player of the stranger's own, found by its name. */
public final class Turtle implements PlayerFactory {
  @Override
  public String name() {
    return "turtle";
  }

  @Override
  public Player create(Seat seat) {
    return turn -> List.of();
  }
}

package dev.diplomat.cli.seat;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;

/** Makes the spec {@code human} known. Only {@code play} has a keyboard to give to such a seat. */
public final class HumanFactory implements PlayerFactory {
  /** The spec. */
  public static final String NAME = "human";

  /** For {@link java.util.ServiceLoader}. */
  public HumanFactory() {}

  /** Whether a factory stands for a person. */
  public static boolean isHuman(PlayerFactory factory) {
    return factory.name().equals(NAME);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Player create(Seat seat) {
    throw new IllegalArgumentException(
        "only play has a seat for a person: diplomat play --players human,diplomat");
  }
}

package dev.diplomat.bots;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import java.util.List;

/**
 * The baselines, whose specs are {@code hold}, {@code random} and {@code dumbbot}.
 *
 * <pre>{@code
 * Player turkey = Bots.dumbBot().create(Seat.of(TURKEY, 7));
 * List<Order> orders = turkey.orders(Turn.of(position, TURKEY));
 * }</pre>
 *
 * <p>They play on any board, never talk, never accept a draw and take no options. Their orders
 * depend on the seat's seed and the position alone, so a resumed game goes on exactly as it would
 * have, with no state to save.
 */
public final class Bots {
  private Bots() {}

  /** Holds with every unit, and leaves retreats and adjustments to the rules' defaults. */
  public static PlayerFactory hold() {
    return PlayerFactory.of("hold", seat -> Bots::holds);
  }

  /** Gives each unit one of its legal orders, all equally likely; builds and disbands at random. */
  public static PlayerFactory random() {
    return PlayerFactory.of("random", RandomBot::new);
  }

  /**
   * David Norman's DumbBot, the usual yardstick of Diplomacy programs. It spreads the value of
   * supply centres over the map, and sends each unit to one of its best neighbours, or in support
   * of another. It never convoys.
   */
  public static PlayerFactory dumbBot() {
    return PlayerFactory.of("dumbbot", DumbBot::new);
  }

  private static List<Order> holds(Turn turn) {
    return turn.phase().isMovement() ? turn.units().stream().map(Order::hold).toList() : List.of();
  }
}

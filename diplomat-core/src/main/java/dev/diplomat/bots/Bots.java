package dev.diplomat.bots;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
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
    return new Hold();
  }

  /** Gives each unit one of its legal orders, all equally likely; builds and disbands at random. */
  public static PlayerFactory random() {
    return new Random();
  }

  /**
   * David Norman's DumbBot, the usual yardstick of Diplomacy programs. It spreads the value of
   * supply centres over the map, and sends each unit to one of its best neighbours, or in support
   * of another. It never convoys.
   */
  public static PlayerFactory dumbBot() {
    return new Dumb();
  }

  /** The service behind {@link #hold}. */
  public static final class Hold implements PlayerFactory {
    /** For {@link java.util.ServiceLoader}. */
    public Hold() {}

    @Override
    public String name() {
      return "hold";
    }

    @Override
    public Player create(Seat seat) {
      return turn ->
          turn.phase().isMovement() ? turn.units().stream().map(Order::hold).toList() : List.of();
    }
  }

  /** The service behind {@link #random}. */
  public static final class Random implements PlayerFactory {
    /** For {@link java.util.ServiceLoader}. */
    public Random() {}

    @Override
    public String name() {
      return "random";
    }

    @Override
    public Player create(Seat seat) {
      return new RandomBot(seat);
    }
  }

  /** The service behind {@link #dumbBot}. */
  public static final class Dumb implements PlayerFactory {
    /** For {@link java.util.ServiceLoader}. */
    public Dumb() {}

    @Override
    public String name() {
      return "dumbbot";
    }

    @Override
    public Player create(Seat seat) {
      return new DumbBot(seat);
    }
  }
}

package dev.diplomat.bots.internal;

import dev.diplomat.bots.Bots;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;

/** Offers a baseline to {@link java.util.ServiceLoader}, which needs a class for each. */
public abstract class BotService implements PlayerFactory {
  private final PlayerFactory bot;

  private BotService(PlayerFactory bot) {
    this.bot = bot;
  }

  @Override
  public String name() {
    return bot.name();
  }

  @Override
  public Player create(Seat seat) {
    return bot.create(seat);
  }

  /** The spec {@code hold}. */
  public static final class Hold extends BotService {
    public Hold() {
      super(Bots.hold());
    }
  }

  /** The spec {@code random}. */
  public static final class Random extends BotService {
    public Random() {
      super(Bots.random());
    }
  }

  /** The spec {@code dumbbot}. */
  public static final class Dumb extends BotService {
    public Dumb() {
      super(Bots.dumbBot());
    }
  }
}

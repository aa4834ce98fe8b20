package dev.diplomat.daide;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.daide.internal.client.ClientGame;
import dev.diplomat.daide.internal.client.ImmutableClientSettings;
import dev.diplomat.daide.internal.wire.Endpoint;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Plays one game on a DAIDE server with any {@link Player}, on whatever board the server defines.
 *
 * <pre>{@code
 * try (DaideClient client = DaideClient.builder(PlayerFactory.fromSpec("diplomat")).join()) {
 *   client.play().ifPresent(System.out::println);
 * }
 * }</pre>
 *
 * <p>By default the server is on port 16713 of the loopback address, and the seed is random.
 *
 * <p>The player is called on a thread of the client's own. It negotiates at the start of a movement
 * phase and whenever mail has come, and may be asked for orders again after late mail. If it throws
 * or nears a deadline, it is interrupted and its units hold. A lost connection is taken up again.
 *
 * <p>One thread plays; any may {@link #close}. If the thread that joins or plays is interrupted, it
 * gets a {@link CancellationException} and stays interrupted.
 */
public final class DaideClient implements AutoCloseable {
  private final ClientGame game;

  private DaideClient(ClientGame game) {
    this.game = game;
  }

  /** Starts to set up a client. The factory makes its player once the power is known. */
  public static Builder builder(PlayerFactory factory) {
    return new Builder(factory);
  }

  /** The power that the server gave. Off the standard board, its name is its DAIDE token. */
  public Power power() {
    return game.power();
  }

  /** What another client needs to {@linkplain Builder#rejoin take this seat over}. */
  public int passcode() {
    return game.passcode();
  }

  /**
   * Plays to the end, and closes the client.
   *
   * @return how the game ended; empty if the server stopped it, or this client was closed
   * @throws IOException if the server breaks the protocol, or is lost for 30 seconds
   */
  public Optional<GameResult> play() throws IOException {
    try {
      return game.play();
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      close();
    }
  }

  /** Leaves the game. */
  @Override
  public void close() {
    game.close();
  }

  private static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("the game was interrupted");
  }

  /** Sets up a client. A value that will not do gets an {@link IllegalArgumentException}. */
  public static final class Builder {
    private ImmutableClientSettings settings;

    private Builder(PlayerFactory factory) {
      settings =
          ImmutableClientSettings.builder()
              .factory(factory)
              .notices(LoggerFactory.getLogger(DaideClient.class)::warn)
              .build();
    }

    /** The server's name or address. */
    public Builder host(String host) {
      settings = settings.withServer(new Endpoint(host, settings.server().port()));
      return this;
    }

    /** The server's port. */
    public Builder port(int port) {
      settings = settings.withServer(new Endpoint(settings.server().host(), port));
      return this;
    }

    /** The seed of the player's seat. */
    public Builder seed(long seed) {
      settings = settings.withSeed(seed);
      return this;
    }

    /**
     * How long the client waits for answers to its press before it orders; by default a second.
     * Talk ends regardless when half of a phase's time is gone.
     */
    public Builder patience(Duration time) {
      settings = settings.withPatience(time);
      return this;
    }

    /**
     * Who hears, a line at a time, of a lost connection, refused orders or a failing player. By
     * default the log. It may be called on the player's thread.
     */
    public Builder notices(Consumer<String> notices) {
      settings = settings.withNotices(notices);
      return this;
    }

    /**
     * Asks for a seat, and waits until the game starts.
     *
     * @throws IOException if there is no server or no free seat, or the map cannot be played
     */
    public DaideClient join() throws IOException {
      try {
        return new DaideClient(ClientGame.join(settings));
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }

    /**
     * Takes over a seat whose client is gone. The player is shown the game so far, without its
     * mail.
     *
     * @throws IOException if there is no server, or it refuses
     */
    public DaideClient rejoin(Power power, int passcode) throws IOException {
      checkArgument(
          passcode >= -Keywords.MAX_NUMBER - 1 && passcode <= Keywords.MAX_NUMBER,
          "a passcode is at most %s in size, not %s",
          Keywords.MAX_NUMBER,
          passcode);
      try {
        return new DaideClient(ClientGame.rejoin(settings, power, passcode));
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }
  }
}

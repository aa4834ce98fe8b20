package dev.diplomat.daide;

import static java.util.Objects.requireNonNull;

import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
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
  private final Session session;

  private DaideClient(Session session) {
    this.session = session;
  }

  /** Starts to set up a client. The factory makes its player once the power is known. */
  public static Builder builder(PlayerFactory factory) {
    return new Builder(factory);
  }

  /** The power that the server gave. Off the standard board, its name is its DAIDE token. */
  public Power power() {
    return session.power;
  }

  /** What another client needs to {@linkplain Builder#rejoin take this seat over}. */
  public int passcode() {
    return session.passcode;
  }

  /**
   * Plays to the end, and closes the client.
   *
   * @return how the game ended; empty if the server stopped it, or this client was closed
   * @throws IOException if the server breaks the protocol, or is lost for 30 seconds
   */
  public Optional<GameResult> play() throws IOException {
    try {
      return session.play();
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      close();
    }
  }

  /** Leaves the game. */
  @Override
  public void close() {
    session.close();
  }

  private static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("the game was interrupted");
  }

  /** Sets up a client. A value that will not do gets an {@link IllegalArgumentException}. */
  public static final class Builder {
    private final PlayerFactory factory;
    private Endpoint server = Endpoint.DEFAULT;
    private OptionalLong seed = OptionalLong.empty();
    private Duration patience = Duration.ofSeconds(1);
    private Consumer<String> notices = LoggerFactory.getLogger(DaideClient.class)::warn;

    private Builder(PlayerFactory factory) {
      this.factory = requireNonNull(factory, "factory");
    }

    /** The server's name or address. */
    public Builder host(String host) {
      server = new Endpoint(host, server.port());
      return this;
    }

    /** The server's port. */
    public Builder port(int port) {
      server = new Endpoint(server.host(), port);
      return this;
    }

    /** The seed of the player's seat. */
    public Builder seed(long seed) {
      this.seed = OptionalLong.of(seed);
      return this;
    }

    /**
     * How long the client waits for answers to its press before it orders; by default a second.
     * Talk ends regardless when half of a phase's time is gone.
     */
    public Builder patience(Duration time) {
      if (time.isNegative() || time.compareTo(Duration.ofDays(1)) > 0) {
        throw new IllegalArgumentException("patience is from 0 to 24 hours, not " + time);
      }
      patience = time;
      return this;
    }

    /**
     * Who hears, a line at a time, of a lost connection, refused orders or a failing player. By
     * default the log. It may be called on the player's thread.
     */
    public Builder notices(Consumer<String> notices) {
      this.notices = requireNonNull(notices, "notices");
      return this;
    }

    /**
     * Asks for a seat, and waits until the game starts.
     *
     * @throws IOException if there is no server or no free seat, or the map cannot be played
     */
    public DaideClient join() throws IOException {
      return enter(uplink -> Admission.join(uplink, factory.name()));
    }

    /**
     * Takes over a seat whose client is gone. The player is shown the game so far, without its
     * mail.
     *
     * @throws IOException if there is no server, or it refuses
     */
    public DaideClient rejoin(Power power, int passcode) throws IOException {
      if (passcode < -Lexicon.MAX_NUMBER - 1 || passcode > Lexicon.MAX_NUMBER) {
        throw new IllegalArgumentException(
            "a passcode is at most " + Lexicon.MAX_NUMBER + " in size, not " + passcode);
      }
      String token = power.name().substring(0, Math.min(3, power.name().length()));
      DaideClient client = enter(uplink -> Admission.rejoin(uplink, token, passcode));
      client.session.readHistory();
      return client;
    }

    private DaideClient enter(Entrance entrance) throws IOException {
      long seatSeed = seed.orElseGet(() -> new SecureRandom().nextLong());
      ClientSettings settings = new ClientSettings(server, factory, seatSeed, patience, notices);
      try {
        Uplink uplink = Uplink.open(server);
        try {
          return new DaideClient(new Session(settings, uplink, entrance.through(uplink)));
        } catch (IOException | InterruptedException | RuntimeException e) {
          uplink.close();
          throw e;
        }
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }

    private interface Entrance {
      Admission through(Uplink uplink) throws IOException, InterruptedException;
    }
  }
}

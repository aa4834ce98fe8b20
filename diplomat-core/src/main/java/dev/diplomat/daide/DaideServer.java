package dev.diplomat.daide;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.diplomat.daide.internal.server.Acceptor;
import dev.diplomat.daide.internal.server.ImmutableServerSettings;
import dev.diplomat.daide.internal.server.Limits;
import dev.diplomat.daide.internal.server.ServerGame;
import dev.diplomat.daide.internal.server.TableAdapter;
import dev.diplomat.daide.internal.wire.Endpoint;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Hosts one game, in which DAIDE clients sit at a table beside local players.
 *
 * <pre>{@code
 * Table.Builder table = Table.builder().fillWith(PlayerFactory.fromSpec("diplomat"));
 * try (DaideServer server = DaideServer.builder(table).remote(ENGLAND, FRANCE).open()) {
 *   GameRecord game = server.play();
 * }
 * }</pre>
 *
 * <p>By default it listens on port 16713 of the loopback address, press is at level 20, and clients
 * have 120 seconds for moves and 60 for retreats and builds. A phase ends sooner if all are ready.
 * Clients get the remote seats in alphabetical order as they arrive; observers may come at any
 * time.
 *
 * <p>A client that is malformed, oversized, slow or gone is in civil disorder until it orders or
 * rejoins, and the game goes on. One thread plays; any may {@link #close}.
 */
public final class DaideServer implements AutoCloseable {
  private final Table table;
  private final ServerGame game;
  private final Acceptor acceptor;
  private final Object lock = new Object();
  private @Nullable Thread playing;
  private boolean closed;

  private DaideServer(Table table, ServerGame game, Acceptor acceptor) {
    this.table = table;
    this.game = game;
    this.acceptor = acceptor;
  }

  /**
   * Starts to set up a server for a table, which has the board, the local players, the seed and any
   * listeners. The server takes that builder over, and sets its press, rounds and deadlines.
   */
  public static Builder builder(Table.Builder table) {
    return new Builder(table);
  }

  /** Where the server listens, with the port that it was given if it asked for any. */
  public InetSocketAddress address() {
    return acceptor.address();
  }

  /** Waits until every remote seat is taken, and plays to the end. */
  public GameRecord play() {
    return playUntil(Integer.MAX_VALUE);
  }

  /**
   * Waits until every remote seat is taken, and plays to the end of a year, or of the game if that
   * comes first. Play can go on afterwards. If the server is closed, this gives the game so far.
   *
   * @throws CancellationException if the thread is interrupted; it stays so
   */
  public GameRecord playUntil(int year) {
    if (enter()) {
      boolean wasClosed;
      CancellationException interruption = null;
      try {
        // A later winter could lead to a year for which DAIDE has no number.
        while (table.result().isEmpty()
            && table.position().phase().year() <= Math.min(year, Keywords.MAX_NUMBER - 1)) {
          table.step();
        }
      } catch (CancellationException e) {
        interruption = e;
      } finally {
        wasClosed = exit();
      }
      if (interruption != null && !wasClosed) {
        throw interruption;
      }
    }
    return table.record();
  }

  private boolean enter() {
    synchronized (lock) {
      playing = closed ? null : Thread.currentThread();
      return !closed;
    }
  }

  /** Tells whether the server was closed meanwhile, and takes back the interrupt that said so. */
  private boolean exit() {
    synchronized (lock) {
      playing = null;
      if (closed) {
        Thread.interrupted();
      }
      return closed;
    }
  }

  /** Stops play, tells the clients to exit, and closes every socket. */
  @Override
  public void close() {
    synchronized (lock) {
      if (closed) {
        return;
      }
      closed = true;
      if (playing != null) {
        playing.interrupt();
      }
    }
    game.shutDown();
    acceptor.close();
  }

  /** Sets up a server. A value that will not do gets an {@link IllegalArgumentException}. */
  public static final class Builder {
    /** What the table allows beyond a deadline, so that it never finds a remote seat late. */
    private static final Duration SLACK = Duration.ofSeconds(30);

    private final Table.Builder table;
    private ImmutableServerSettings settings =
        ImmutableServerSettings.builder()
            .notices(LoggerFactory.getLogger(DaideServer.class)::info)
            .build();

    private Builder(Table.Builder table) {
      this.table = requireNonNull(table, "table");
      deadline(Duration.ofSeconds(60)).deadline(Phase.Kind.MOVEMENT, Duration.ofSeconds(120));
    }

    /** Keeps seats for clients. */
    public Builder remote(Power... powers) {
      return remote(List.of(powers));
    }

    /** Keeps seats for clients. */
    public Builder remote(Collection<Power> powers) {
      settings = settings.withRemote(Iterables.concat(settings.remote(), powers));
      return this;
    }

    /** The name or address to listen on. DAIDE has no encryption, and lets anybody take a seat. */
    public Builder host(String host) {
      settings = settings.withEndpoint(new Endpoint(host, settings.endpoint().port()));
      return this;
    }

    /** The port to listen on; 0 for any free one. */
    public Builder port(int port) {
      settings = settings.withEndpoint(new Endpoint(settings.endpoint().host(), port));
      return this;
    }

    /** The level of press, for local players too: from 0 for none to 8000 for free text. */
    public Builder level(int level) {
      settings = settings.withLevel(PressLevel.daide(level).daideLevel().orElseThrow());
      return this;
    }

    /** The time for every kind of phase: whole seconds up to 8,191, or zero for no limit. */
    public Builder deadline(Duration limit) {
      for (Phase.Kind kind : Phase.Kind.values()) {
        deadline(kind, limit);
      }
      return this;
    }

    /** As {@link #deadline(Duration)}, for one kind of phase. */
    public Builder deadline(Phase.Kind kind, Duration limit) {
      settings = settings.withDeadline(kind, limit);
      return this;
    }

    /**
     * Whether a draw may leave some survivors out, which DAIDE calls PDA; by default not. Every
     * survivor must vote for the same list. A local player that accepts a draw votes for any list
     * that includes it.
     */
    public Builder partialDraws(boolean allowed) {
      settings = settings.withPartialDraws(allowed);
      return this;
    }

    /**
     * Whether the clock stops while a client that has orders due is disconnected, which DAIDE calls
     * DSD; by default not. The game then waits for it to rejoin, however long that takes, and local
     * players have no deadline.
     */
    public Builder stopClockOnDisconnect(boolean stops) {
      settings = settings.withStopsClock(stops);
      return this;
    }

    /**
     * Who hears, a line at a time, of clients that come, go or are late. By default the log. It is
     * called on the server's threads, and the game waits for it.
     */
    public Builder notices(Consumer<String> notices) {
      settings = settings.withNotices(notices);
      return this;
    }

    Builder limits(Limits limits) {
      settings = settings.withLimits(limits);
      return this;
    }

    /**
     * Builds the table and starts to listen.
     *
     * @throws IllegalArgumentException if the table cannot be built, or DAIDE cannot describe its
     *     board
     * @throws IOException if the address cannot be listened on
     */
    public DaideServer open() throws IOException {

      TableAdapter adapter = new TableAdapter();
      settings.remote().forEach(power -> table.seat(power, adapter.players()));
      for (Phase.Kind kind : Phase.Kind.values()) {
        Duration limit =
            settings
                .deadline(kind)
                .filter(any -> !settings.stopsClock())
                .map(SLACK::plus)
                .orElse(Duration.ZERO);
        table.deadline(kind, limit);
        if (kind == Phase.Kind.MOVEMENT) {
          table.talkDeadline(limit);
        }
      }
      table
          .press(PressLevel.daide(settings.level()))
          .rounds(PressTranslator.ROUNDS)
          .concurrent()
          .listener(adapter);
      Table built = table.build();
      ServerGame game = new ServerGame(built.record(), settings);
      adapter.attach(game);
      return new DaideServer(built, game, new Acceptor(game, settings.endpoint().resolve()));
    }
  }
}

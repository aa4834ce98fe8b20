package dev.diplomat.daide.internal.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.FramingError;
import dev.diplomat.daide.internal.wire.Link;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.daide.internal.wire.TokenCodec;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's sockets. Each connection has threads of its own, so none can hold up another. */
public final class Acceptor {
  private static final Logger LOG = LoggerFactory.getLogger(Acceptor.class);
  private static final long TICK_MILLIS = 50;
  private static final Duration BURST = Duration.ofSeconds(2);
  private static final Duration PER_MESSAGE =
      Duration.ofSeconds(1).dividedBy(Limits.MESSAGES_A_SECOND);

  private final ServerGame game;
  private final TokenCodec tokens;
  private final Limits limits;
  private final ServerSocket listener;
  private final List<Connection> connections = new CopyOnWriteArrayList<>();
  private final Thread accepting = Link.daemon("acceptor", this::admit);
  private final Thread clock = Link.daemon("clock", this::keepTime);

  public Acceptor(ServerGame game, InetSocketAddress address) throws IOException {
    this.game = game;
    limits = game.settings.limits();
    tokens = TokenCodec.of(game.notation.board());
    // Refuse now what would not fit into a frame or a number later.
    tokens.encode(game.lobby.definition);
    tokens.encode(PositionWriter.now(game.notation, game.log.position()));
    listener = new ServerSocket();
    try {
      listener.bind(address, limits.clients());
    } catch (IOException e) {
      listener.close();
      throw new IOException(
          "cannot listen on %s:%s: %s"
              .formatted(address.getHostString(), address.getPort(), e.getMessage()),
          e);
    }
    accepting.start();
    clock.start();
  }

  public InetSocketAddress address() {
    return new InetSocketAddress(listener.getInetAddress(), listener.getLocalPort());
  }

  /** Stops listening, and gives the clients a moment to read their last messages. */
  public void close() {
    clock.interrupt();
    try {
      listener.close();
      accepting.join();
      connections.forEach(connection -> connection.link.send(Frame.GOODBYE));
      Moment end = Moment.now().plus(Link.LINGER);
      for (Connection connection : connections) {
        NANOSECONDS.timedJoin(connection.reader, end.left().toNanos());
      }
    } catch (IOException e) {
      LOG.debug("Could not close the listening socket", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      connections.forEach(connection -> connection.link.abort());
    }
  }

  private void admit() {
    while (!listener.isClosed()) {
      try {
        admit(listener.accept());
      } catch (IOException e) {
        LOG.debug("Could not accept a connection: {}", e.toString());
        // Out of file descriptors, say: trying again at once would spin.
        LockSupport.parkNanos(MILLISECONDS.toNanos(listener.isClosed() ? 0 : TICK_MILLIS));
      }
    }
  }

  private void admit(Socket socket) throws IOException {
    boolean admitted = false;
    try {
      if (connections.size() < limits.clients()) {
        Connection connection = new Connection(new Link(socket, limits.queuedBytes()));
        connections.add(connection);
        connection.reader.start();
        admitted = true;
      }
    } finally {
      if (!admitted) {
        socket.close();
      }
    }
  }

  private void keepTime() {
    try {
      while (!listener.isClosed()) {
        Thread.sleep(TICK_MILLIS);
        game.tick();
        connections.forEach(Connection::checkHandshake);
      }
    } catch (InterruptedException e) {
      LOG.debug("The server's clock has stopped");
    }
  }

  private final class Connection {
    final Link link;
    final Thread reader = Link.daemon("reader", this::serve);

    private final Client client;
    private final Moment handshakeEnd = Moment.now().plus(limits.handshake());

    /** When it is cut off, having been told that it is too slow. */
    private @Nullable Moment cutOff;

    /** When it would be done if each message took its share of the rate. */
    private Moment paidUntil = Moment.now();

    Connection(Link link) {
      this.link = link;
      client = new Client(link, tokens);
    }

    void checkHandshake() {
      synchronized (game) {
        if (cutOff != null && cutOff.hasCome()) {
          link.abort();
        } else if (!client.ready && !client.gone && handshakeEnd.hasCome()) {
          end(new FramingError(FramingError.Kind.TIMED_OUT));
          cutOff = Moment.now().plus(Link.LINGER);
        }
      }
    }

    private void serve() {
      try {
        link.read(Limits.FRAME_BYTES).checkHello();
        link.send(tokens.representation());
        converse();
        end(Frame.GOODBYE, "it left");
      } catch (FramingError e) {
        end(e);
      } catch (IOException e) {
        end(
            Frame.GOODBYE,
            e instanceof EOFException ? "it hung up" : String.valueOf(e.getMessage()));
      } catch (InterruptedException | RuntimeException e) {
        LOG.error("Could not serve a client", e);
        end(Frame.GOODBYE, "the server failed on its message");
      } finally {
        link.linger();
        connections.remove(this);
      }
    }

    private void converse() throws IOException, InterruptedException {
      RequestHandler requests = new RequestHandler(game, client);
      while (true) {
        Frame frame = link.read(Limits.FRAME_BYTES);
        switch (frame.type()) {
          case Frame.INITIAL -> throw new FramingError(FramingError.Kind.SECOND_INITIAL);
          case Frame.REPRESENTATION ->
              throw new FramingError(FramingError.Kind.REPRESENTATION_FROM_CLIENT);
          case Frame.MESSAGE -> {
            keepToRate();
            if (!requests.handle(tokens.decode(frame))) {
              return;
            }
          }
          default -> {
            // After a final message or an error nothing may be sent.
            link.abort();
            if (frame.type() == Frame.ERROR) {
              throw new IOException("it says that " + FramingError.meaning(frame));
            }
            return;
          }
        }
      }
    }

    /** A client that sends too fast loses nothing: it is read more slowly. */
    private void keepToRate() throws InterruptedException {
      paidUntil = (paidUntil.hasCome() ? Moment.now() : paidUntil).plus(PER_MESSAGE);
      NANOSECONDS.sleep(paidUntil.minus(BURST).left().toNanos());
    }

    private void end(FramingError error) {
      end(error.frame(), String.valueOf(error.getMessage()));
    }

    /** Frees the seat first, so that a client that hears of the end can come straight back. */
    private void end(Frame last, String why) {
      try {
        game.leave(client, why);
      } finally {
        link.send(last);
      }
    }
  }
}

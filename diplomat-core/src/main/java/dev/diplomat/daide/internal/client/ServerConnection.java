package dev.diplomat.daide.internal.client;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.diplomat.daide.internal.wire.Endpoint;
import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.FramingError;
import dev.diplomat.daide.internal.wire.Link;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.PeerCodes;
import dev.diplomat.daide.internal.wire.TokenCodec;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A client's connection. A thread reads ahead and notes when each message came, so that a player's
 * thinking does not stretch a deadline. A {@link ProtocolException} is final; after any other
 * failure it is worth connecting again.
 */
final class ServerConnection {
  static final Duration HANDSHAKE = Duration.ofSeconds(30);

  private static final Logger LOG = LoggerFactory.getLogger(ServerConnection.class);
  private static final int READ_AHEAD = 1024;

  /** A message, and when it came. */
  record Arrival(String text, Moment time) {}

  private record Received(Frame frame, Moment time, @Nullable IOException failure) {}

  private final Link link;
  private final BlockingQueue<Received> received = new ArrayBlockingQueue<>(READ_AHEAD);
  private final Thread reader = Link.daemon("reader", this::read);
  private TokenCodec tokens = TokenCodec.STANDARD;
  private PeerCodes codes = new PeerCodes(false);
  private volatile boolean closing;

  private ServerConnection(Socket socket) throws IOException {
    link = new Link(socket, Link.QUEUED_BYTES);
  }

  /** Connects, and learns the server's tokens. */
  static ServerConnection open(Endpoint server) throws IOException, InterruptedException {
    Socket socket = new Socket();
    ServerConnection connection;
    try {
      socket.connect(server.resolve(), (int) HANDSHAKE.toMillis());
      connection = new ServerConnection(socket);
    } catch (IOException e) {
      socket.close();
      throw new IOException("cannot reach a DAIDE server at " + server + ": " + e.getMessage(), e);
    }
    try {
      connection.greet();
      return connection;
    } catch (IOException | InterruptedException e) {
      connection.close();
      throw e;
    }
  }

  private void greet() throws IOException, InterruptedException {
    reader.start();
    link.send(Frame.HELLO);
    try {
      Frame first = take(HANDSHAKE).orElseThrow(ServerConnection::silence).frame();
      if (first.type() != Frame.REPRESENTATION) {
        throw new FramingError(FramingError.Kind.REPRESENTATION_NOT_FIRST);
      }
      tokens = TokenCodec.of(first);
      // Parlance lists even the standard tokens, and the servers with the other codes do not.
      codes = new PeerCodes(first.length() == 0);
    } catch (FramingError e) {
      throw report(e);
    }
  }

  static IOException silence() {
    return new SocketTimeoutException(
        "the server did not answer within " + HANDSHAKE.toSeconds() + " seconds");
  }

  boolean knowsPower(String token) {
    return tokens.isPower(token);
  }

  void send(String message) {
    LOG.debug("> {}", message);
    link.send(tokens.encode(codes.outbound(message)));
  }

  /** The next message, if one comes in time. A final message reads as OFF. */
  Optional<Arrival> next(Duration patience) throws IOException, InterruptedException {
    try {
      Received next = take(patience).orElse(null);
      if (next == null) {
        return Optional.empty();
      }
      String text =
          switch (next.frame().type()) {
            case Frame.INITIAL -> throw new FramingError(FramingError.Kind.INITIAL_FROM_SERVER);
            case Frame.REPRESENTATION ->
                throw new FramingError(FramingError.Kind.SECOND_REPRESENTATION);
            case Frame.FINAL -> "OFF";
            default -> tokens.decode(next.frame());
          };
      Optional<String> again = codes.retry(text);
      if (again.isPresent()) {
        send(again.get());
        return next(Duration.ZERO);
      }
      text = codes.inbound(text);
      if (LOG.isDebugEnabled()) {
        LOG.debug("< {}", text.replaceAll("\\p{Cc}", " "));
      }
      return Optional.of(new Arrival(text, next.time()));
    } catch (FramingError e) {
      throw report(e);
    }
  }

  private Optional<Received> take(Duration patience) throws IOException, InterruptedException {
    Received next = received.poll(patience.toNanos(), NANOSECONDS);
    if (next != null && next.failure() != null) {
      throw next.failure() instanceof EOFException
          ? new EOFException("the server hung up")
          : next.failure();
    }
    if (next != null && next.frame().type() == Frame.ERROR) {
      throw new ProtocolException("the server says that " + FramingError.meaning(next.frame()));
    }
    return Optional.ofNullable(next);
  }

  private ProtocolException report(FramingError error) {
    link.send(error.frame());
    return new ProtocolException("the server does not keep to DAIDE: " + error.getMessage());
  }

  /** Says goodbye, and closes once that has gone out. Any thread may call this. */
  void close() {
    closing = true;
    link.send(Frame.GOODBYE);
    link.flushAndClose();
    reader.interrupt();
    received.clear();
    if (!received.offer(new Received(Frame.GOODBYE, Moment.now(), null))) {
      LOG.debug("Nobody is waiting to hear that the connection is closed");
    }
  }

  private void read() {
    try {
      try {
        while (!closing) {
          received.put(new Received(link.read(Frame.MAX_BYTES), Moment.now(), null));
        }
      } catch (IOException e) {
        received.put(new Received(Frame.GOODBYE, Moment.now(), closing ? null : e));
      }
    } catch (InterruptedException e) {
      LOG.debug("Stopped reading");
    }
  }
}

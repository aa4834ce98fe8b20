package dev.diplomat.daide;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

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
final class Uplink {
  static final Duration HANDSHAKE = Duration.ofSeconds(30);

  private static final Logger LOG = LoggerFactory.getLogger(DaideClient.class);
  private static final int READ_AHEAD = 1024;

  /** A message, and when it came. */
  record Arrival(String text, Moment time) {}

  private record Received(Frame frame, Moment time, @Nullable IOException failure) {}

  private final Link link;
  private final BlockingQueue<Received> received = new ArrayBlockingQueue<>(READ_AHEAD);
  private final Thread reader = Link.daemon("reader", this::read);
  private Lexicon lexicon = Lexicon.STANDARD;
  private volatile boolean closing;

  private Uplink(Socket socket) throws IOException {
    link = new Link(socket, Limits.DEFAULTS.queuedBytes());
  }

  /** Connects, and learns the server's tokens. */
  static Uplink open(Endpoint server) throws IOException, InterruptedException {
    Socket socket = new Socket();
    Uplink uplink;
    try {
      socket.connect(server.resolve(), (int) HANDSHAKE.toMillis());
      uplink = new Uplink(socket);
    } catch (IOException e) {
      socket.close();
      throw new IOException("cannot reach a DAIDE server at " + server + ": " + e.getMessage(), e);
    }
    try {
      uplink.greet();
      return uplink;
    } catch (IOException | InterruptedException e) {
      uplink.close();
      throw e;
    }
  }

  private void greet() throws IOException, InterruptedException {
    reader.start();
    link.send(Frame.HELLO);
    try {
      Frame first = take(HANDSHAKE).orElseThrow(Uplink::silence).frame();
      if (first.type() != Frame.REPRESENTATION) {
        throw new Breach(Breach.Kind.REPRESENTATION_NOT_FIRST);
      }
      lexicon = Lexicon.of(first);
    } catch (Breach e) {
      throw report(e);
    }
  }

  static IOException silence() {
    return new SocketTimeoutException(
        "the server did not answer within " + HANDSHAKE.toSeconds() + " seconds");
  }

  boolean knowsPower(String token) {
    return lexicon.isPower(token);
  }

  void send(String message) {
    LOG.debug("> {}", message);
    link.send(lexicon.encode(message));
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
            case Frame.INITIAL -> throw new Breach(Breach.Kind.INITIAL_FROM_SERVER);
            case Frame.REPRESENTATION -> throw new Breach(Breach.Kind.SECOND_REPRESENTATION);
            case Frame.FINAL -> "OFF";
            default -> lexicon.decode(next.frame());
          };
      if (LOG.isDebugEnabled()) {
        LOG.debug("< {}", text.replaceAll("\\p{Cc}", " "));
      }
      return Optional.of(new Arrival(text, next.time()));
    } catch (Breach e) {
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
      throw new ProtocolException("the server says that " + Breach.meaning(next.frame()));
    }
    return Optional.ofNullable(next);
  }

  private ProtocolException report(Breach breach) {
    link.send(breach.frame());
    return new ProtocolException("the server does not keep to DAIDE: " + breach.getMessage());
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

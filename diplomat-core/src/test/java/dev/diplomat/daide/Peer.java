package dev.diplomat.daide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.TokenCodec;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The other end of a connection, played from a script. */
final class Peer implements AutoCloseable {
  /** Only a test that fails waits this long. */
  static final int PATIENCE_MILLIS = 60_000;

  final Socket socket;
  TokenCodec tokens = TokenCodec.STANDARD;

  private final DataInputStream in;

  Peer(Socket socket) throws IOException {
    this.socket = socket;
    socket.setSoTimeout(PATIENCE_MILLIS);
    socket.setTcpNoDelay(true);
    in = new DataInputStream(socket.getInputStream());
  }

  /** Connected, with nothing said. */
  static Peer to(DaideServer server) throws IOException {
    return new Peer(new Socket(server.address().getAddress(), server.address().getPort()));
  }

  /** Past the representation message. */
  static Peer greeted(DaideServer server) throws IOException {
    Peer peer = to(server);
    peer.send(Frame.HELLO);
    peer.tokens = TokenCodec.of(peer.frame());
    return peer;
  }

  static Peer player(DaideServer server) throws IOException {
    return admitted(server, "NME ('Script') ('1')");
  }

  static Peer observer(DaideServer server) throws IOException {
    return admitted(server, "OBS");
  }

  private static Peer admitted(DaideServer server, String request) throws IOException {
    Peer peer = greeted(server);
    peer.granted(request);
    peer.send("YES (" + peer.until("MAP") + ")");
    return peer;
  }

  static String hex(Frame frame) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    frame.write(new DataOutputStream(bytes));
    return HexFormat.of().formatHex(bytes.toByteArray());
  }

  void sendBytes(String hex) throws IOException {
    socket.getOutputStream().write(HexFormat.of().parseHex(hex.replace(" ", "")));
  }

  void send(Frame frame) throws IOException {
    sendBytes(hex(frame));
  }

  void send(String... messages) throws IOException {
    for (String message : messages) {
      send(tokens.encode(message));
    }
  }

  Frame frame() throws IOException {
    return Frame.read(in, Frame.MAX_BYTES);
  }

  String next() throws IOException {
    Frame frame = frame();
    assertThat(frame.type()).as("the type of " + hex(frame)).isEqualTo(Frame.MESSAGE);
    return tokens.decode(frame);
  }

  /** The messages up to and with the first that starts so. */
  List<String> through(String start) throws IOException {
    List<String> messages = new ArrayList<>();
    do {
      messages.add(next());
    } while (!messages.get(messages.size() - 1).startsWith(start));
    return messages;
  }

  String until(String start) throws IOException {
    List<String> messages = through(start);
    return messages.get(messages.size() - 1);
  }

  /** The final message or the error with which the other side ends. */
  Frame last() throws IOException {
    Frame frame;
    do {
      frame = frame();
    } while (frame.type() != Frame.FINAL && frame.type() != Frame.ERROR);
    return frame;
  }

  String ask(String request) throws IOException {
    send(request);
    return next();
  }

  void granted(String request) throws IOException {
    assertThat(ask(request)).isEqualTo("YES (" + request + ")");
  }

  void refused(String request) throws IOException {
    assertThat(ask(request)).isEqualTo("REJ (" + request + ")");
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}

package dev.diplomat.daide.internal.client;

import dev.diplomat.daide.internal.wire.LearntMap;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.Expr;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client knows once it has a seat.
 *
 * @param hello the server's HLO
 * @param early what came before the map and the seat were both known, and has yet to be handled
 */
record Admission(LearntMap map, Expr hello, List<ServerConnection.Arrival> early) {
  private static final int MAX_EARLY = 1000;
  private static final List<String> OF_THE_GAME = List.of("SCO", "NOW", "ORD", "TME", "FRM", "CCD");

  /** Asks for a seat with NME, and waits for the game to start. */
  static Admission join(ServerConnection connection, String name)
      throws IOException, InterruptedException {
    String version = Admission.class.getPackage().getImplementationVersion();
    String request =
        "NME (%s) (%s)"
            .formatted(
                WireText.quote(name),
                WireText.quote(version == null ? "Diplomat" : "Diplomat " + version));
    if (!isGranted(connection, request)) {
      throw new IOException("the server has no free seat: the game is full, or has begun");
    }
    return await(connection);
  }

  /** Takes a seat back with IAM, knowing nothing else of the game. */
  static Admission rejoin(ServerConnection connection, String power, int passcode)
      throws IOException, InterruptedException {
    if (!connection.knowsPower(power) || !isGranted(connection, claim(power, passcode))) {
      throw new IOException(
          "the server does not give back the seat of %s: the passcode is not %s, or it is not vacant"
              .formatted(power, passcode));
    }
    connection.send("MAP");
    connection.send("HLO");
    return await(connection);
  }

  static String claim(String power, int passcode) {
    return "IAM (" + power + ") (" + passcode + ")";
  }

  /** Sends a request and waits for YES or REJ, passing over any chatter. */
  static boolean isGranted(ServerConnection connection, String request)
      throws IOException, InterruptedException {
    connection.send(request);
    String command = " (" + request.substring(0, 3);
    Moment end = Moment.now().plus(ServerConnection.HANDSHAKE);
    while (!end.hasCome()) {
      String text = connection.next(end.left()).orElseThrow(ServerConnection::silence).text();
      if (text.startsWith("YES" + command)) {
        return true;
      } else if (text.startsWith("REJ" + command) || text.startsWith("HUH") || text.equals("OFF")) {
        return false;
      }
    }
    throw ServerConnection.silence();
  }

  /** Even a map called standard is asked for: a name proves nothing. */
  private static Admission await(ServerConnection connection)
      throws IOException, InterruptedException {
    Expr named = null;
    LearntMap map = null;
    Expr hello = null;
    List<ServerConnection.Arrival> early = new ArrayList<>();
    while (map == null || hello == null) {
      ServerConnection.Arrival arrival = connection.next(Duration.ofDays(1)).orElse(null);
      if (arrival == null || !WireText.isBalanced(arrival.text())) {
        continue;
      }
      try {
        Expr message = WireText.parse(arrival.text());
        switch (message.head()) {
          case "MAP" -> {
            named = message;
            connection.send("MDF");
          }
          case "MDF" -> map = learn(connection, named, message);
          case "HLO" -> hello = message;
          case "LOD" -> connection.send("REJ (" + message + ")");
          case "OFF" -> throw new IOException("the server closed before the game began");
          default -> {
            if (OF_THE_GAME.contains(message.head()) && early.size() < MAX_EARLY) {
              early.add(arrival);
            }
          }
        }
      } catch (IllegalArgumentException e) {
        throw unusable(arrival.text(), e);
      }
    }
    return new Admission(map, hello, early);
  }

  private static LearntMap learn(
      ServerConnection connection, @Nullable Expr named, Expr definition) {
    if (named == null) {
      return new LearntMap("unnamed", definition);
    }
    try {
      LearntMap map = new LearntMap(WireText.string(named, 1), definition);
      connection.send("YES (" + named + ")");
      return map;
    } catch (IllegalArgumentException e) {
      connection.send("REJ (" + named + ")");
      throw e;
    }
  }

  static ProtocolException unusable(String message, IllegalArgumentException why) {
    ProtocolException failure =
        new ProtocolException(
            "cannot use the server's " + WireText.shown(message) + ": " + why.getMessage());
    failure.initCause(why);
    return failure;
  }
}

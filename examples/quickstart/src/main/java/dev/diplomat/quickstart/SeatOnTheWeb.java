package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.FRANCE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Diplomat behind a web handler: {@code curl -d 'DMZ the channel?' localhost:8080/game1/england}.
 */
public final class SeatOnTheWeb {
  private static final Board BOARD = Board.standard();
  private static final Session.Builder SEAT = Session.builder("diplomat", FRANCE);

  /** Stands for a table of a database: one text for each game. */
  private final Map<String, String> store = new ConcurrentHashMap<>();

  private SeatOnTheWeb() {}

  /** Serves on port 8080 of this machine alone. */
  public static void main(String[] args) throws IOException {
    System.out.println("Listening on " + listen(8080).getAddress());
  }

  static HttpServer listen(int port) throws IOException {
    var server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", new SeatOnTheWeb()::handle);
    server.start();
    return server;
  }

  private void handle(HttpExchange http) throws IOException {
    String[] path = (http.getRequestURI().getPath() + "/").split("/", -1); // "/GAME/VERB"
    String body = new String(http.getRequestBody().readNBytes(1 << 20), UTF_8);
    String text = store.get(path[1]);
    Session france = text == null ? SEAT.start(BOARD.start()) : Session.load(text);
    Object answer;
    try {
      answer =
          switch (path[2]) {
            case "talk" -> france.talk();
            case "orders" -> france.orders();
            case "why" -> france.why();
            case "played" -> france.played(Map.of(), PositionJson.read(BOARD, body));
            default -> france.receive(Power.of(path[2]), body);
          };
      store.put(path[1], france.save());
      http.sendResponseHeaders(200, 0);
    } catch (IllegalArgumentException e) {
      answer = e.getMessage();
      http.sendResponseHeaders(400, 0);
    }
    http.getResponseBody().write((answer + "\n").getBytes(UTF_8));
    http.close();
  }
}

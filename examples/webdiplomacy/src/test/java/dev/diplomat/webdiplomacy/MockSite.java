package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteConnection.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A site with one game, on loopback, that has the habits seen on a real copy of webDiplomacy. The
 * key {@code secretN} plays country N. Its clock moves only when a test moves it.
 */
final class MockSite implements AutoCloseable {
  final MockGame game;
  final List<SiteLetter> letters = new ArrayList<>();
  final List<String> requests = new ArrayList<>();
  final Set<Power> drawVotes = new HashSet<>();
  long now = 1_700_000_000;
  String pressType = "Regular";
  String drawType = "draw-votes-public";
  int variant = 1;

  /** Routes that fail before they do anything, with the key in the error page. */
  Predicate<String> broken = route -> false;

  /** Routes that do their work, and then lose their answer. */
  Predicate<String> answerLost = route -> false;

  private final HttpServer server;

  MockSite(Position position) throws IOException {
    // Otherwise each answer waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    game = new MockGame(position);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/api.php", this::serve);
    server.start();
  }

  URI address() {
    return URI.create("http://localhost:" + server.getAddress().getPort());
  }

  static String key(Power power) {
    return "secret" + SiteIds.country(power);
  }

  synchronized void write(int from, int to, String text) {
    letters.add(new SiteLetter(from, to, now, game.position.phase(), text));
  }

  void write(Power from, Power to, String text) {
    write(SiteIds.country(from), SiteIds.country(to), text);
  }

  synchronized List<String> written(Power from, Power to) {
    return letters.stream()
        .filter(it -> it.from() == SiteIds.country(from) && it.to() == SiteIds.country(to))
        .map(SiteLetter::text)
        .toList();
  }

  static void require(boolean condition, String error) {
    if (!condition) {
      throw new IllegalArgumentException(error);
    }
  }

  private synchronized void serve(HttpExchange http) throws IOException {
    Map<String, String> query =
        Splitter.on('&').withKeyValueSeparator('=').split(http.getRequestURI().getQuery());
    String route = query.get("route");
    String key = http.getRequestHeaders().getFirst("Authorization");
    byte[] body = http.getRequestBody().readAllBytes();
    requests.add(route);
    try (http) {
      if (broken.test(route)) {
        answer(http, 502, "Bad gateway\nAuthorization: " + key);
      } else if (!key.matches("Bearer secret[1-7]")) {
        answer(http, 200, "");
      } else {
        Power power = SiteIds.power(key.charAt(key.length() - 1) - '0');
        try {
          String text = route(route, power, query, JSON.readTree(body));
          answer(http, answerLost.test(route) ? 504 : 200, text);
        } catch (IllegalArgumentException e) {
          answer(http, 400, e.getMessage());
        }
      }
    }
  }

  private static void answer(HttpExchange http, int status, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    http.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
    http.getResponseBody().write(bytes);
  }

  private String route(String route, Power power, Map<String, String> query, JsonNode body) {
    return switch (route) {
      case "players/active_games" -> activeGames(power).toString();
      case "game/status" -> status(power).toString();
      case "game/orders" -> game.submit(power, body).toString();
      case "game/getmessages" -> mail(power, Long.parseLong(query.get("sinceTime"))).toString();
      case "game/sendmessage" -> send(power, body);
      case "game/setvote" -> vote(power, body.path("voteOn").asBoolean());
      default -> throw new IllegalArgumentException("Unknown route");
    };
  }

  private ObjectNode activeGames(Power power) {
    ObjectNode answer = JSON.createObjectNode();
    ArrayNode games = answer.putArray("games");
    if (game.position.winner().isEmpty() && game.position.survivors().contains(power)) {
      String status = game.ready.contains(power) ? "Saved,Completed,Ready" : "";
      games
          .addObject()
          .put("gameID", 1)
          .put("countryID", Integer.toString(SiteIds.country(power)))
          .put("variantID", variant)
          .put("turn", SiteIds.turn(game.position.phase()))
          .put("phase", SiteIds.phaseName(game.position.phase()))
          .put("pressType", pressType)
          .put("orderStatus", game.position.awaitsOrders(power) ? status : "None");
    }
    return answer;
  }

  /** A letter of the very second asked for is left out. */
  private ObjectNode mail(Power power, long since) {
    int country = SiteIds.country(power);
    ObjectNode answer = JSON.createObjectNode();
    ArrayNode messages = answer.putObject("data").put("time", now).putArray("messages");
    List<SiteLetter> own =
        letters.stream()
            .filter(it -> it.from() == country || it.to() == country || it.to() == 0)
            .toList();
    // The second that is asked for is included, but only if there is a later letter.
    boolean anyLater = own.stream().anyMatch(it -> it.time() > since);
    for (SiteLetter letter : own) {
      if (anyLater && letter.time() >= since) {
        messages
            .addObject()
            .put("fromCountryID", letter.from())
            .put("toCountryID", letter.to())
            .put("timeSent", letter.time())
            .put("turn", Integer.toString(SiteIds.turn(letter.phase())))
            .put("phaseMarker", SiteIds.phaseName(letter.phase()))
            .put("message", StringEscapeUtils.escapeHtml4(letter.text()).replace("\n", "<br />"));
      }
    }
    return answer;
  }

  private String send(Power power, JsonNode body) {
    require(!pressType.equals("NoPress"), "Message is invalid in NoPress");
    write(SiteIds.country(power), body.path("toCountryID").asInt(), body.path("message").asText());
    return "{\"messages\":[]}";
  }

  private ObjectNode status(Power power) {
    ObjectNode status = game.status().put("drawType", drawType);
    if (drawType.endsWith("public")) {
      ObjectNode votes = status.putObject("publicVotes");
      drawVotes.forEach(voter -> votes.put(Integer.toString(SiteIds.country(voter)), "Draw"));
    }
    return status.put("votes", drawVotes.contains(power) ? "Draw" : null);
  }

  private String vote(Power power, boolean yes) {
    if (yes) {
      drawVotes.add(power);
    } else {
      drawVotes.remove(power);
    }
    write(power, power, yes ? "Un-Voted for Draw" : "Voted for Draw");
    return yes ? ",Draw" : "";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

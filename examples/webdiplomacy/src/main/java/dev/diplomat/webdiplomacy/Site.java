package dev.diplomat.webdiplomacy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** The routes of webDiplomacy's API that the bot uses. */
final class Site {
  private final SiteConnection connection;

  Site(SiteConnection connection) {
    this.connection = connection;
  }

  List<ActiveGame> activeGames() throws IOException {
    JsonNode games = connection.get("players/active_games").path("games");
    return Streams.stream(games).map(ActiveGame::of).filter(ActiveGame::isInPlay).toList();
  }

  GameStatus status(ActiveGame game) throws IOException {
    return new GameStatus(connection.get("game/status" + query(game)));
  }

  /** The letters from and to us and to everybody that were sent after a time, oldest first. */
  List<SiteLetter> mailSince(ActiveGame game, long time) throws IOException {
    JsonNode answer = connection.get("game/getmessages" + query(game) + "&sinceTime=" + time);
    return Streams.stream(answer.path("data").path("messages"))
        .map(SiteLetter::of)
        .sorted(Comparator.comparingLong(SiteLetter::time))
        .toList();
  }

  void send(ActiveGame game, int to, String text) throws IOException {
    connection.post("game/sendmessage", about(game).put("toCountryID", to).put("message", text));
  }

  /** Gives orders, and returns those that the site now holds for us. */
  List<SiteOrder> submit(ActiveGame game, List<SiteOrder> orders, boolean ready)
      throws IOException {
    ObjectNode body =
        about(game)
            .put("turn", game.turn())
            .put("phase", game.phaseName())
            .put("ready", ready ? "Yes" : "No");
    ArrayNode list = body.putArray("orders");
    orders.forEach(order -> list.add(order.toJson()));
    return Streams.stream(connection.post("game/orders", body)).map(SiteOrder::of).toList();
  }

  void voteOnDraw(ActiveGame game, boolean yes) throws IOException {
    connection.postIgnoringAnswer(
        "game/setvote", about(game).put("vote", "Draw").put("voteOn", yes));
  }

  private static String query(ActiveGame game) {
    return "&gameID=" + game.id() + "&countryID=" + game.country();
  }

  private static ObjectNode about(ActiveGame game) {
    return SiteConnection.JSON
        .createObjectNode()
        .put("gameID", game.id())
        .put("countryID", game.country());
  }
}

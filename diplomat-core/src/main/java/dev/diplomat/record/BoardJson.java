package dev.diplomat.record;

import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.rules.Board;
import java.util.Optional;

/** Which board a saved game is on. */
final class BoardJson {
  private BoardJson() {}

  static Board read(JsonNode game, Optional<Board> given) {
    String name = Json.isAbsent(game.path("map")) ? "standard" : Json.text(game, "map");
    if (given.isEmpty() && !name.equalsIgnoreCase("standard")) {
      throw new IllegalArgumentException("map: the board " + Json.quote(name) + " is not shipped");
    }
    return given.orElse(Board.standard());
  }
}

package dev.diplomat.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import java.util.Locale;
import java.util.Optional;

/** Which board a saved game is on. One that is not shipped travels in the file. */
final class BoardJson {
  private BoardJson() {}

  static void write(Board board, ObjectNode ours) {
    String text = MapFile.write(board);
    // Comparing the text also sees aliases, which the equality of boards leaves out.
    if (Board.shipped(board.name()).map(MapFile::write).filter(text::equals).isEmpty()) {
      ours.put("board", text);
    }
  }

  /** The file's own board, else the one given, else the shipped one that the file names. */
  static Board read(JsonNode game, Optional<Board> given) {
    JsonNode own = game.path(Json.OURS).path("board");
    String name = Json.isAbsent(game.path("map")) ? "standard" : Json.text(game, "map");
    if (!Json.isAbsent(own)) {
      Board board = Json.at("diplomat: board", () -> MapFile.parse(Json.text(own)));
      return board.name().equals(name) ? board : board.toBuilder().name(name).build();
    }
    String lower = name.toLowerCase(Locale.ROOT);
    return given
        .or(() -> Board.shipped(lower.equals("fva") ? "standard_france_austria" : lower))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "map: the board "
                        + Json.quote(name)
                        + " is neither shipped nor in the file; supply its .map file"));
  }
}

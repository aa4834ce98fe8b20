package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which board a saved game is on, with which rules. One that is not shipped travels in the file.
 */
public final class BoardJson {
  private static final String BUILD_ANY = "BUILD_ANY";
  private static final String FRANCE_AUSTRIA = "standard_france_austria";
  private static final String CICEROS_FRANCE_AUSTRIA = "fva";

  private BoardJson() {}

  /** Adds the board's text, unless its name and the game's rules say it all. */
  public static void write(Board board, ObjectNode ours) {
    String text = MapFile.write(board);
    // Comparing the text also sees aliases, which the equality of boards leaves out.
    if (Board.shipped(board.name())
        .map(shipped -> board.buildsAnywhere() ? buildingAnywhere(shipped) : shipped)
        .map(MapFile::write)
        .filter(text::equals)
        .isEmpty()) {
      ours.put("board", text);
    }
  }

  /** Adds BUILD_ANY to the key {@code rules}, if the board has it and the key does not. */
  public static void writeRules(Board board, ObjectNode into) {
    if (board.buildsAnywhere() && !saysBuildAny(into.path("rules"))) {
      ArrayNode rules = Json.array();
      into.path("rules").forEach(rules::add);
      into.set("rules", rules.add(BUILD_ANY));
    }
  }

  /** The file's own board, else the one given, else the shipped one that the file names. */
  public static Board read(JsonValue game, Optional<Board> given) {
    JsonValue own = game.at(PhaseJson.OURS).at("board");
    String name = game.optional("map").map(JsonValue::text).orElse("standard").strip();
    if (own.isPresent()) {
      Board board = own.as(MapFile::parse);
      return board.name().equals(name) ? board : board.toBuilder().name(name).build();
    }
    String lower = name.toLowerCase(Locale.ROOT);
    return given
        .or(() -> Board.shipped(lower.equals(CICEROS_FRANCE_AUSTRIA) ? FRANCE_AUSTRIA : lower))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "map: the board "
                        + Json.quote(name)
                        + " is neither shipped nor in the file; supply its .map file"));
  }

  /** The board under the {@code rules} of any of these objects. Only BUILD_ANY changes a board. */
  public static Board underRules(Board board, JsonValue... holders) {
    return Arrays.stream(holders).anyMatch(holder -> saysBuildAny(holder.at("rules").node()))
        ? buildingAnywhere(board)
        : board;
  }

  /** What Cicero calls a board. */
  public static String ciceroName(Board board) {
    if (Board.shipped(board.name()).filter(board::equals).isEmpty()) {
      throw new IllegalArgumentException(
          "Cicero plays only standard and %s, with builds at home, and this game is on another board (%s)"
              .formatted(FRANCE_AUSTRIA, board.name()));
    }
    return board.name().equals(FRANCE_AUSTRIA) ? CICEROS_FRANCE_AUSTRIA : board.name();
  }

  private static Board buildingAnywhere(Board board) {
    return board.buildsAnywhere() ? board : board.toBuilder().buildsAnywhere(true).build();
  }

  private static boolean saysBuildAny(JsonNode rules) {
    return Stream.concat(Stream.of(rules), Streams.stream(rules))
        .anyMatch(rule -> JsonValue.isSameKey(rule.asText(), BUILD_ANY));
  }
}

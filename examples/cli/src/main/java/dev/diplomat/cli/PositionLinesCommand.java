package dev.diplomat.cli;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A subcommand that answers each position of a JSON Lines file with one line, as it reads. */
abstract class PositionLinesCommand extends Subcommand {
  static final int LONGEST_LINE = 1 << 20;
  static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

  @Parameters(paramLabel = "FILE", description = "JSON Lines, gzipped or not; - is standard input.")
  String file = "-";

  @Mixin MapOption map = new MapOption();

  /** The answer to a line. Throws IllegalArgumentException if the line cannot be used. */
  abstract ObjectNode answer(Position position, JsonNode line) throws IOException;

  @Override
  public final Integer call() throws IOException {
    Board board = map.board();
    int status = OK;
    try (Lines lines = lines(file, LONGEST_LINE)) {
      while (!out().checkError() && lines.next()) {
        try {
          String text = lines.text();
          if (!text.isBlank()) {
            JsonNode line = parse(text);
            out().println(JSON.writeValueAsString(answer(PositionJson.read(board, text), line)));
          }
        } catch (IllegalArgumentException e) {
          String error = "line " + lines.number() + ": " + e.getMessage();
          out().println(JSON.createObjectNode().put("error", error));
          status = BAD_INPUT;
        }
      }
    }
    return status;
  }

  private static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (StreamConstraintsException e) {
      throw new IllegalArgumentException("the JSON is too deep, or a number or key too long", e);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where = at == null ? "" : " at column " + at.getColumnNr();
      String what = e.getOriginalMessage().replaceFirst("(?s)(:| \\((start|for|of)).*", "");
      throw new IllegalArgumentException(
          "bad JSON" + where + " (" + what + "): give one object a line", e);
    }
  }
}

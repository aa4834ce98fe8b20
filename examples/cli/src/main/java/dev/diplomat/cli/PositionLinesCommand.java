package dev.diplomat.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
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
  static final ObjectMapper JSON = new ObjectMapper();

  @Parameters(paramLabel = "FILE", description = "JSON Lines, gzipped or not; - is standard input.")
  String file = "-";

  @Mixin MapOption map = new MapOption();

  /** The answer to a line. Throws IllegalArgumentException if the line cannot be used. */
  abstract ObjectNode answer(Position position, String line) throws IOException;

  @Override
  public final Integer call() throws IOException {
    Board board = map.board();
    int status = OK;
    try (Lines lines = lines(file, LONGEST_LINE)) {
      while (!out().checkError() && lines.next()) {
        try {
          String text = lines.text();
          if (!text.isBlank()) {

            out().println(JSON.writeValueAsString(answer(PositionJson.read(board, text), text)));
          }
        } catch (IllegalArgumentException e) {
          String advice =
              e.getCause() instanceof JsonProcessingException ? "; give one object a line" : "";
          String error = "line " + lines.number() + ": " + e.getMessage() + advice;
          out().println(JSON.createObjectNode().put("error", error));
          status = BAD_INPUT;
        }
      }
    }
    return status;
  }
}

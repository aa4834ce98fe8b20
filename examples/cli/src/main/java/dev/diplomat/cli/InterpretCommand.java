package dev.diplomat.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code diplomat interpret}. */
@Command(
    name = "interpret",
    description = {
      "Reads free-text messages, and gives the formal bodies that they mean.",
      "In, a line a message: {\"name\",\"state\",\"from\",\"to\",\"text\"}, and if you have them"
          + " \"earlier\":[{\"from\",\"name\",\"text\"}].",
      "Out: {\"read\":[\"I would like to suggest to you a draw.\"]}."
    })
final class InterpretCommand extends PositionLinesCommand {
  @Override
  ObjectNode answer(Position position, String json) throws IOException {
    JsonNode line = JSON.readTree(json);
    Board board = position.board();
    JsonNode earlier = line.path("earlier");
    if (!earlier.isArray() && !earlier.isMissingNode() && !earlier.isNull()) {
      throw new IllegalArgumentException("\"earlier\" must be a list of messages");
    }
    List<Remark> remarks = new ArrayList<>();
    for (JsonNode remark : earlier) {
      Phase phase = remark.hasNonNull("name") ? Phase.of(text(remark, "name")) : position.phase();
      remarks.add(Remark.of(power(remark, "from", board), phase, text(remark, "text")));
    }
    TalkContext context =
        TalkContext.of(position, power(line, "from", board), power(line, "to", board));
    ObjectNode answer = JSON.createObjectNode();
    ArrayNode read = answer.putArray("read");
    Interpreter.standard().read(text(line, "text"), context.withEarlier(remarks)).stream()
        .filter(reading -> reading.confidence() >= Reading.LIKELY)
        .forEach(reading -> read.add(reading.body().toString()));
    return answer;
  }

  private static Power power(JsonNode message, String key, Board board) {
    String name = text(message, key);
    return board
        .findPower(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"%s\" is \"%s\", which is none of %s".formatted(key, name, board.powers())));
  }

  private static String text(JsonNode message, String key) {
    if (!message.path(key).isTextual()) {
      throw new IllegalArgumentException("a message needs \"" + key + "\", as a string");
    }
    return message.get(key).asText();
  }
}

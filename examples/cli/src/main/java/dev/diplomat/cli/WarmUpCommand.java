package dev.diplomat.cli;

import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.protocol.SessionServer;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

/** Serves one short season, so that the launcher can archive the classes that this loads. */
@Command(name = "warm-up", hidden = true)
final class WarmUpCommand extends Subcommand {
  private static final List<String> REQUESTS =
      List.of(
          "{\"op\":\"start\",\"power\":\"FRANCE\",\"player\":\"diplomat:budget=500\"}",
          "{\"op\":\"talk\"}",
          "{\"op\":\"receive\",\"from\":\"ENGLAND\",\"text\":\"Peace? And DMZ the channel?\"}",
          "{\"op\":\"orders\"}",
          "{\"op\":\"draw\"}",
          "{\"op\":\"brief\"}",
          "{\"op\":\"played\",\"name\":\"F1901M\",\"orders\":{\"ITALY\":[\"A ROM H\"]}}",
          "{\"op\":\"why\"}");

  @Override
  public Integer call() throws IOException {
    ObjectMapper json = new ObjectMapper();
    SessionServer server = SessionServer.of(Board.standard());
    ObjectNode request = (ObjectNode) json.readTree(PositionJson.write(Board.standard().start()));
    for (String keys : REQUESTS) {
      request.setAll((ObjectNode) json.readTree(keys));
      JsonNode answer = json.readTree(server.answer(request.toString()));
      checkState(!answer.has("error"), "%s was refused: %s", keys, answer);
      request.set("session", answer.get("session"));
    }
    return OK;
  }
}

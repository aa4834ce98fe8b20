package dev.diplomat.record;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.Optional;

/**
 * One position as JSON, in the form that a phase has in a saved game.
 *
 * <pre>{@code
 * {"name":"F1901R","state":{"units":{"GERMANY":["A PAR"]},"centers":{"FRANCE":["PAR"]},
 *                           "retreats":{"FRANCE":{"A PAR":["BRE","GAS"]}}}}
 * }</pre>
 *
 * <p>Lists are written sorted, and powers with nothing are left out. A won position is named {@code
 * COMPLETED}; that name has no year, so it is read as the board's first winter.
 */
public final class PositionJson {
  private static final String COMPLETED = "COMPLETED";
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private PositionJson() {}

  /**
   * Reads an object with the keys {@code name} and {@code state}. Other keys are ignored.
   *
   * @throws IllegalArgumentException if it is no possible position, naming the place
   */
  public static Position read(Board board, String json) {
    JsonNode root;
    try {
      root = JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("bad JSON: " + e.getOriginalMessage(), e);
    }
    if (!root.path("name").isTextual()) {
      throw new IllegalArgumentException(
          "expected an object with a \"name\", like \"S1901M\", and a \"state\"");
    }
    String name = root.path("name").textValue();
    if (!name.equalsIgnoreCase(COMPLETED)) {
      return read(board, Phase.of(name), root.path("state"));
    }
    Position last = read(board, Phase.winter(board.start().phase().year()), root.path("state"));
    if (last.winner().isEmpty()) {
      throw new IllegalArgumentException(
          "the phase is COMPLETED, but nobody has won: name a phase, like S1901M");
    }
    return last;
  }

  /** The position, on one line. */
  public static String write(Position position) {
    return JSON.createObjectNode()
        .put("name", name(position))
        .set("state", state(position))
        .toString();
  }

  private static String name(Position position) {
    return position.winner().isPresent() ? COMPLETED : position.phase().toString();
  }

  private static Position read(Board board, Phase phase, JsonNode state) {
    if (!(state instanceof ObjectNode object)) {
      throw new IllegalArgumentException(
          "\"state\" must be an object with \"units\" and \"centers\"");
    }
    return Json.at("state", () -> StateJson.read(board, phase, object, Optional.empty()));
  }

  private static ObjectNode state(Position position) {
    ObjectNode state = JSON.createObjectNode();
    ObjectNode units = state.putObject("units");
    ObjectNode centers = state.putObject("centers");
    ObjectNode retreats = state.putObject("retreats");
    for (Power power : position.board().powers()) {
      if (!position.units(power).isEmpty()) {
        units.set(power.name(), StateJson.sorted(position.units(power)));
      }
      if (position.centerCount(power) > 0) {
        centers.set(power.name(), StateJson.sorted(position.centers(power)));
      }
      for (Unit unit : position.dislodged(power)) {
        retreats
            .withObjectProperty(power.name())
            .set(unit.toString(), StateJson.sorted(position.retreats(unit)));
      }
    }
    return state;
  }
}

package dev.diplomat.record;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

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

  static String name(Position position) {
    return position.winner().isPresent() ? COMPLETED : position.phase().toString();
  }

  /** Starred units are passed over: they stand in the retreats too, with their options. */
  static Position read(Board board, Phase phase, JsonNode state) {
    if (!state.has("units")) {
      throw new IllegalArgumentException(
          "\"state\" must be an object with \"units\" and \"centers\"");
    }
    Position.Builder position = Position.builder(board).phase(phase);
    byPower(
        board,
        state,
        "units",
        (power, units) ->
            strings(units).stream()
                .filter(text -> !text.startsWith("*"))
                .forEach(text -> position.unit(Unit.of(power, text))));
    byPower(
        board,
        state,
        "centers",
        (power, centers) ->
            strings(centers).forEach(id -> position.center(power, Province.of(id))));
    byPower(
        board,
        state,
        "retreats",
        (power, retreats) -> {
          for (Map.Entry<String, JsonNode> unit : entries(retreats, "{\"A PAR\":[\"GAS\"]}")) {
            position.dislodged(
                Unit.of(power, unit.getKey()),
                strings(unit.getValue()).stream().map(Location::of).toList());
          }
        });
    return position.build();
  }

  static ObjectNode state(Position position) {
    ObjectNode state = JSON.createObjectNode();
    ObjectNode units = state.putObject("units");
    ObjectNode centers = state.putObject("centers");
    ObjectNode retreats = state.putObject("retreats");
    for (Power power : position.board().powers()) {
      if (!position.units(power).isEmpty()) {
        units.set(power.name(), sorted(position.units(power)));
      }
      if (position.centerCount(power) > 0) {
        centers.set(power.name(), sorted(position.centers(power)));
      }
      for (Unit unit : position.dislodged(power)) {
        retreats
            .withObjectProperty(power.name())
            .set(unit.toString(), sorted(position.retreats(unit)));
      }
    }
    return state;
  }

  private static ArrayNode sorted(List<?> values) {
    ArrayNode array = JSON.createArrayNode();
    values.stream().map(Object::toString).sorted().forEach(array::add);
    return array;
  }

  private static void byPower(
      Board board, JsonNode state, String key, BiConsumer<Power, JsonNode> action) {
    String place = "state." + key;
    try {
      for (Map.Entry<String, JsonNode> entry : entries(state.path(key), "{\"FRANCE\":...}")) {
        place = "state." + key + "." + entry.getKey();
        Power power =
            board
                .findPower(entry.getKey())
                .orElseThrow(
                    () -> new IllegalArgumentException("the powers are " + board.powers()));
        action.accept(power, entry.getValue());
      }
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }

  private static Iterable<Map.Entry<String, JsonNode>> entries(JsonNode object, String example) {
    if (!object.isObject() && !object.isMissingNode() && !object.isNull()) {
      throw new IllegalArgumentException("expected an object, like " + example);
    }
    return object.properties();
  }

  private static List<String> strings(JsonNode array) {
    if (!array.isNull()
        && !(array.isArray() && array.valueStream().allMatch(JsonNode::isTextual))) {
      throw new IllegalArgumentException("expected a list of strings");
    }
    return array.valueStream().map(JsonNode::textValue).toList();
  }
}

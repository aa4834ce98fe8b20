package dev.diplomat.record;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.record.internal.BoardJson;
import dev.diplomat.record.internal.PhaseNames;
import dev.diplomat.record.internal.PythonDict;
import dev.diplomat.record.internal.StateJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private static final String EXPECTED =
      "expected an object with a \"name\", like \"S1901M\", and a \"state\"";

  private PositionJson() {}

  /**
   * Reads an object with the keys {@code name} and {@code state}, in any letter case. The Python
   * package's {@code get_state()} or {@code to_dict()} may stand for the state or for the whole. If
   * {@code rules} has {@code BUILD_ANY}, the position is on a copy of the board with that rule.
   * Other keys are ignored.
   *
   * @throws IllegalArgumentException if it is no possible position, naming the place
   */
  public static Position read(Board board, String json) {
    JsonValue root = parse(json);
    JsonValue phase = phase(root);
    JsonValue state = phase.optional("state").orElse(phase);
    Optional<JsonValue> named =
        root.optional("name").or(() -> phase.optional("name")).or(() -> state.optional("name"));
    if (named.filter(name -> name.node().isTextual()).isEmpty()) {
      throw new IllegalArgumentException(EXPECTED);
    }
    if (!state.node().isObject() || (state.equals(root) && !root.at("units").isPresent())) {
      throw new IllegalArgumentException(
          "\"state\" must be an object with \"units\" and \"centers\"");
    }
    for (String key : List.of("centers", "retreats")) {
      if (root.at(key).isPresent() && !state.at(key).isPresent()) {
        throw new IllegalArgumentException(root.at(key).path() + " must stand inside \"state\"");
      }
    }
    String name = named.get().text();
    Board ruled = BoardJson.underRules(board, root, state);
    if (!PhaseNames.isCompleted(name)) {
      return StateJson.read(ruled, PhaseNames.read(name), state, Optional.empty());
    }
    Phase winter = Phase.winter(board.start().phase().year());
    Position last = StateJson.read(ruled, winter, state, Optional.empty());
    if (last.winner().isEmpty()) {
      throw new IllegalArgumentException(
          "the phase is COMPLETED, but nobody has won: name a phase, like S1901M");
    }
    return last;
  }

  /**
   * The {@code orders} of the same object, by power, as they were written and in their sequence.
   *
   * @throws IllegalArgumentException if they are not lists of strings under the board's powers, or
   *     seem to stand under another key
   */
  public static Map<Power, List<String>> orders(Board board, String json) {
    JsonValue root = parse(json);
    JsonValue orders =
        root.optional("orders")
            .or(() -> phase(root).optional("orders"))
            .orElseGet(() -> root.at("state").at("orders"));
    if (!orders.isPresent() && root.at("state").isPresent()) {
      checkNoneMisnamed(board, root);
    }
    if (orders.isPresent() && !orders.node().isObject()) {
      throw new IllegalArgumentException(
          "\"orders\" must be an object, like {\"FRANCE\":[\"A PAR - BUR\"]}");
    }
    Map<Power, List<String>> texts = new LinkedHashMap<>();
    orders.byPower(board).forEach((power, list) -> texts.put(power, list.texts()));
    return Collections.unmodifiableMap(texts);
  }

  /** The position, on one line. */
  public static String write(Position position) {
    String name = position.winner().isPresent() ? PhaseNames.COMPLETED : "" + position.phase();
    return Json.object().put("name", name).set("state", state(position)).toString();
  }

  private static JsonValue parse(String json) {
    JsonValue root = Json.parse(json, "", Json.MAX_LENGTH);
    if (!root.node().isObject()) {
      throw new IllegalArgumentException(EXPECTED);
    }
    return root;
  }

  /** The object in the form of a saved game's phase. */
  private static JsonValue phase(JsonValue root) {
    JsonValue dict = root.optional("state").filter(it -> it.node().isObject()).orElse(root);
    return PythonDict.hasPresentPhase(dict)
        ? JsonValue.of(PythonDict.presentPhase(dict), "")
        : root;
  }

  private static void checkNoneMisnamed(Board board, JsonValue root) {
    root.fields()
        .forEach(
            (key, value) -> {
              if (value.node().properties().stream()
                  .anyMatch(
                      it -> it.getValue().isArray() && board.findPower(it.getKey()).isPresent())) {
                throw new IllegalArgumentException(
                    "there are no \"orders\", but the unknown key %s has lists by power: rename that, or add \"orders\":{}"
                        .formatted(Json.quote(key)));
              }
            });
  }

  private static ObjectNode state(Position position) {
    ObjectNode state = Json.object();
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
    BoardJson.writeRules(position.board(), state);
    return state;
  }
}

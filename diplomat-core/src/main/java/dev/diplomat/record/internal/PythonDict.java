package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Turns what the Python package's {@code Game.to_dict()} gives into the form of a saved game. What
 * belongs to its server, such as tokens and passwords, is left out.
 */
public final class PythonDict {
  private static final String STATES = "state_history";

  private PythonDict() {}

  /** Whether an object is in that form. Cicero's old files have the history alone. */
  public static boolean isOne(JsonValue json) {
    return !json.at("phases").isPresent() && (hasPresentPhase(json) || json.at(STATES).isPresent());
  }

  /** Whether an object is in that form, and says where the game stands. */
  public static boolean hasPresentPhase(JsonValue json) {
    return json.at("powers").node().isObject() && json.at("phase").isPresent();
  }

  /** The whole game. */
  public static ObjectNode toSavedGame(JsonValue dict) {
    ObjectNode game = Json.object();
    copy(dict.at("game_id"), game, "id");
    copy(dict.at("map_name"), game, "map");
    List.of("id", "map", "rules").forEach(key -> copy(dict.at(key), game, key));
    Map<String, JsonValue> orders = dict.at("order_history").fields();
    Map<String, JsonValue> results = dict.at("result_history").fields();
    Map<String, JsonValue> messages = dict.at("message_history").fields();
    // JSON that was written with sorted keys has every fall before any spring.
    SortedMap<Phase, ObjectNode> dated = new TreeMap<>();
    ArrayNode closing = Json.array();
    dict.at(STATES)
        .fields()
        .forEach(
            (name, state) -> {
              ObjectNode phase = Json.object().put("name", name).set("state", state.node());
              Map.of("orders", orders, "results", results, "messages", messages).entrySet().stream()
                  .sorted(Map.Entry.comparingByKey())
                  .filter(part -> part.getValue().containsKey(name))
                  .forEach(part -> phase.set(part.getKey(), part.getValue().get(name).node()));
              if (PhaseNames.isCompleted(name)) {
                closing.add(phase);
              } else {
                dated.put(state.reading(() -> PhaseNames.read(name)), phase);
              }
            });
    ArrayNode phases = game.putArray("phases").addAll(dated.values()).addAll(closing);
    if (hasPresentPhase(dict)) {
      phases.add(presentPhase(dict));
    }
    return game;
  }

  /** The phase to be played, with the orders that have been set and the messages so far. */
  public static ObjectNode presentPhase(JsonValue dict) {
    ObjectNode phase = Json.object().put("name", dict.at("phase").text());
    ObjectNode state = phase.putObject("state");
    ObjectNode orders = phase.putObject("orders");
    dict.at("powers")
        .fields()
        .forEach(
            (name, power) -> {
              for (String key : List.of("units", "centers", "retreats")) {
                copy(power.at(key), state.withObjectProperty(key), name);
              }
              orders.set(name, orders(power));
            });
    copy(dict.at("rules"), state, "rules");
    dict.optional("note")
        .filter(note -> !note.text().isEmpty())
        .ifPresent(note -> state.put("note", note.text()));
    copy(dict.at("messages"), phase, "messages");
    return phase;
  }

  /** Moves stand under their units, or whole under "ORDER 1" and so on if they go unchecked. */
  private static ArrayNode orders(JsonValue power) {
    ArrayNode orders = Json.array();
    power
        .at("orders")
        .textFields()
        .forEach(
            (key, order) -> {
              if (!order.isEmpty()) {
                orders.add(key.matches("[AF] .*") ? key + " " + order : order);
              }
            });
    power.at("adjust").texts().stream()
        .filter(order -> !order.isEmpty() && !order.startsWith("VOID"))
        .forEach(orders::add);
    return orders;
  }

  private static void copy(JsonValue value, ObjectNode into, String key) {
    if (value.isPresent()) {
      into.set(key, value.node());
    }
  }
}

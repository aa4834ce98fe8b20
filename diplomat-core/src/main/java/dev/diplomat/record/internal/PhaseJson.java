package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A phase as it stands in a file, with the keys that we know spelt as we spell them.
 *
 * @param name in its short form, or COMPLETED
 */
public record PhaseJson(String name, ObjectNode json) {
  /** The key under which all our additions to the format stand. */
  public static final String OURS = "diplomat";

  private static final List<String> ALWAYS_REWRITTEN = List.of("name", "state", "messages", OURS);
  private static final List<String> KEYS =
      Stream.concat(ALWAYS_REWRITTEN.stream(), Stream.of("orders", "results")).toList();

  /** The phases of a game: one or more, of which only the last may be COMPLETED. */
  public static List<PhaseJson> allOf(JsonValue game) {
    JsonValue list = game.at("phases");
    if (!list.node().isArray() || list.node().isEmpty()) {
      throw new IllegalArgumentException(
          "this is no saved game: it needs \"phases\", a list of one or more");
    }
    GameLimits.checkCount(list.node().size(), "phases", GameLimits.MAX_PHASES);
    List<PhaseJson> phases = new ArrayList<>();
    list.items().forEach(item -> phases.add(of(item)));
    int last = phases.size() - 1;
    if (last > 0 && phases.get(last).repeats(phases.get(last - 1))) {
      phases.set(last - 1, phases.remove(last).mergedWith(phases.get(last - 1)));
    }
    if (phases.subList(0, phases.size() - 1).stream().anyMatch(PhaseJson::closesGame)) {
      throw new IllegalArgumentException("only the last phase can be COMPLETED");
    }
    return phases;
  }

  private static PhaseJson of(JsonValue item) {
    ObjectNode json = item.respelled(KEYS);
    json.set("state", item.at("state").respelled(StateJson.KEYS));
    String name =
        item.at("name")
            .as(it -> PhaseNames.isCompleted(it) ? PhaseNames.COMPLETED : "" + PhaseNames.read(it));
    return new PhaseJson(name, json);
  }

  /** The value under a key. Errors begin with the phase's name. */
  public JsonValue at(String key) {
    return JsonValue.of(json, name).at(key);
  }

  /** Whether it is the position in which the game ended. */
  public boolean closesGame() {
    return name.equals(PhaseNames.COMPLETED);
  }

  /** The keys that writing our own would lose, if the given ones too come out as they stand. */
  public Map<String, JsonNode> surplus(List<String> rewritten) {
    return JsonValue.of(json, name)
        .fieldsOtherThan(Stream.concat(ALWAYS_REWRITTEN.stream(), rewritten.stream()).toList());
  }

  /** Cicero writes the last phase again when it has orders that were never played. */
  private boolean repeats(PhaseJson earlier) {
    return name.equals(earlier.name)
        && Stream.of("units", "centers", "retreats")
            .allMatch(key -> at("state").at(key).node().equals(earlier.at("state").at(key).node()));
  }

  /** This copy counts, but for what it lacks. The messages of both are kept. */
  private PhaseJson mergedWith(PhaseJson earlier) {
    ObjectNode merged = Json.object().setAll(earlier.json);
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      if (!field.getValue().isContainerNode() || !field.getValue().isEmpty()) {
        merged.set(field.getKey(), field.getValue());
      }
    }
    Set<JsonNode> messages = new LinkedHashSet<>();
    earlier.at("messages").node().forEach(messages::add);
    at("messages").node().forEach(messages::add);
    merged.putArray("messages").addAll(messages);
    return new PhaseJson(name, merged);
  }
}

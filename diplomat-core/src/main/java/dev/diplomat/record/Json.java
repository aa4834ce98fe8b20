package dev.diplomat.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Takes typed values from a JSON tree, with errors that say where. Null counts as absent. */
final class Json {
  /** The key under which all our additions to the format stand. */
  static final String OURS = "diplomat";

  private static final int MAX_QUOTED = 60;

  private Json() {}

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ArrayNode texts(Collection<?> values) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    values.forEach(value -> array.add(value.toString()));
    return array;
  }

  static boolean isAbsent(JsonNode node) {
    return node.isMissingNode() || node.isNull();
  }

  /** Runs a reader, and puts the place before any error of it. */
  static <T> T at(String place, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }

  static String text(JsonNode parent, String key) {
    return at(key, () -> text(parent.path(key)));
  }

  static String text(JsonNode node) {
    if (!node.isTextual()) {
      throw expected("a string", node);
    }
    return node.textValue();
  }

  static List<JsonNode> list(JsonNode node) {
    if (!node.isArray() && !isAbsent(node)) {
      throw expected("a list", node);
    }
    return node.valueStream().toList();
  }

  static List<String> strings(JsonNode node) {
    return list(node).stream().map(Json::text).toList();
  }

  static Map<String, JsonNode> fields(JsonNode node) {
    if (!node.isObject() && !isAbsent(node)) {
      throw expected("an object", node);
    }
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    node.properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
    return fields;
  }

  static Map<String, String> textFields(JsonNode node) {
    Map<String, String> texts = new LinkedHashMap<>();
    fields(node).forEach((key, value) -> texts.put(key, at(quote(key), () -> text(value))));
    return texts;
  }

  /** A copy of an object in which the known keys are in lower case, however they were written. */
  static ObjectNode withKnownKeys(JsonNode node, List<String> known) {
    if (!node.isObject()) {
      throw expected("an object with the keys " + known, node);
    }
    ObjectNode copy = object();
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      String lower = field.getKey().toLowerCase(Locale.ROOT);
      boolean rename = known.contains(lower) && !node.has(lower) && !copy.has(lower);
      copy.set(rename ? lower : field.getKey(), field.getValue());
    }
    return copy;
  }

  /** The fields of a file's object that writing our own would lose. */
  static Map<String, JsonNode> surplus(ObjectNode read, List<String> rewritten) {
    Map<String, JsonNode> rest = fields(read);
    rest.keySet().removeAll(rewritten);
    return rest;
  }

  static Power power(Board board, String name) {
    return board
        .findPower(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    quote(name) + " is no power: the powers are " + board.powers()));
  }

  static <E extends Enum<E>> E constant(Class<E> type, String name) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(constant -> constant.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(quote(name) + " is none of " + all));
  }

  static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static IllegalArgumentException expected(String wanted, JsonNode found) {
    String what =
        found.isMissingNode()
            ? "nothing"
            : found.isContainerNode()
                ? (found.isArray() ? "a list" : "an object")
                : clip(found.toString());
    return new IllegalArgumentException("expected " + wanted + ", found " + what);
  }

  static String quote(String text) {
    return '"' + clip(text) + '"';
  }

  private static String clip(String text) {
    String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return start.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }
}

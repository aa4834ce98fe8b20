package dev.diplomat.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in a JSON document. What is missing or wrong there gets an {@link
 * IllegalArgumentException} with the path to it: "memory.deals[2].strength is 7, and must be a
 * number from 0.0 to 1.0".
 *
 * <p>Keys are found in any letter case, with "centre" for "center", and with or without {@code _},
 * {@code -} and spaces. Null counts as absent.
 */
public final class JsonValue {
  private static final CharMatcher SEPARATORS = CharMatcher.anyOf("_- ").precomputed();

  private final JsonNode node;
  private final @Nullable JsonValue parent;

  /** The key, the index, or the name of the root. The path is put together only for an error. */
  private final Object step;

  private JsonValue(JsonNode node, @Nullable JsonValue parent, Object step) {
    this.node = node;
    this.parent = parent;
    this.step = step;
  }

  /** The root of a tree, under the name that errors give it, which may be empty. */
  public static JsonValue of(JsonNode node, String name) {
    return new JsonValue(node, null, name);
  }

  /** Whether two spellings are the same key. */
  public static boolean isSameKey(String one, String other) {
    return plain(one).equals(plain(other));
  }

  private static String plain(String key) {
    String lower = key.strip().toLowerCase(Locale.ROOT).replace("centre", "center");
    // A leading mark counts: a database's "_id" is not "id".
    int start = SEPARATORS.negate().indexIn(lower);
    return start > 0 ? lower : SEPARATORS.removeFrom(lower);
  }

  /** The tree itself. */
  public JsonNode node() {
    return node;
  }

  /** Whether there is a value here, other than null. */
  public boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  /** The value under a key, present or not. Two spellings with different values are refused. */
  public JsonValue at(String key) {
    String wanted = plain(key);
    String spelling = key;
    JsonNode found = MissingNode.getInstance();
    for (Map.Entry<String, JsonNode> field : objectOrAbsent().properties()) {
      if (field.getValue().isNull() || !plain(field.getKey()).equals(wanted)) {
        continue;
      }
      if (!found.isMissingNode() && !found.equals(field.getValue())) {
        throw new IllegalArgumentException(
            "%s has both %s and %s, with different values: keep one"
                .formatted(path(), Json.quote(spelling), Json.quote(field.getKey())));
      }
      spelling = field.getKey();
      found = field.getValue();
    }
    return new JsonValue(found, this, spelling);
  }

  /** The value under a key, if there is one. */
  public Optional<JsonValue> optional(String key) {
    return Optional.of(at(key)).filter(JsonValue::isPresent);
  }

  /** The fields of an object, in order and under their keys as written; none if it is absent. */
  public Map<String, JsonValue> fields() {
    Map<String, JsonValue> fields = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : objectOrAbsent().properties()) {
      fields.put(field.getKey(), new JsonValue(field.getValue(), this, field.getKey()));
    }
    return fields;
  }

  /** The fields whose keys are none of these. */
  public Map<String, JsonNode> fieldsOtherThan(Collection<String> keys) {
    List<String> known = keys.stream().map(JsonValue::plain).toList();
    Map<String, JsonNode> rest = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : objectOrAbsent().properties()) {
      if (!known.contains(plain(field.getKey()))) {
        rest.put(field.getKey(), field.getValue());
      }
    }
    return rest;
  }

  /** A copy of an object, in which these keys are spelt as given here. */
  public ObjectNode respelled(List<String> keys) {
    Map<String, String> spellings = Maps.uniqueIndex(keys, JsonValue::plain);
    ObjectNode copy = Json.object();
    for (Map.Entry<String, JsonNode> field :
        require(JsonNode::isObject, "an object").properties()) {
      String key = spellings.getOrDefault(plain(field.getKey()), field.getKey());
      copy.set(key, copy.has(key) && at(key).isPresent() ? at(key).node : field.getValue());
    }
    return copy;
  }

  /** An object whose values are all strings; empty if it is absent. */
  public Map<String, String> textFields() {
    Map<String, String> texts = new LinkedHashMap<>();
    fields().forEach((key, value) -> texts.put(key, value.text()));
    return texts;
  }

  /**
   * An object keyed by the powers of a board. A key with null or an empty value is skipped, and
   * need not be on the board: Cicero lists all seven powers for any game.
   */
  public Map<Power, JsonValue> byPower(Board board) {
    Map<Power, JsonValue> values = new LinkedHashMap<>();
    fields()
        .forEach(
            (name, value) -> {
              if (value.isPresent() && !(value.node.isContainerNode() && value.node.isEmpty())) {
                Power power = reading(() -> power(board, name));
                if (values.put(power, value) != null) {
                  throw new IllegalArgumentException(path() + " names " + power + " twice");
                }
              }
            });
    return values;
  }

  /** The items of an array. */
  public List<JsonValue> items() {
    require(JsonNode::isArray, "an array");
    return itemsOrNone();
  }

  /** The items of an array; none if it is absent. */
  public List<JsonValue> itemsOrNone() {
    require(it -> it.isArray() || !isPresent(), "an array");
    List<JsonValue> items = new ArrayList<>(node.size());
    node.forEach(item -> items.add(new JsonValue(item, this, items.size())));
    return items;
  }

  /** An array of strings, each read by a parser. */
  public <T> List<T> each(Function<String, T> parser) {
    return items().stream().map(item -> item.as(parser)).toList();
  }

  /** An array of strings; none if it is absent. */
  public List<String> texts() {
    return itemsOrNone().stream().map(JsonValue::text).toList();
  }

  /** An object, as the text of a document of its own. */
  public String json() {
    return require(JsonNode::isObject, "an object").toString();
  }

  /** A string. */
  public String text() {
    return require(JsonNode::isTextual, "a string").textValue();
  }

  /** A string, read by a parser that refuses with an {@link IllegalArgumentException}. */
  public <T> T as(Function<String, T> parser) {
    String text = text();
    return reading(() -> parser.apply(text));
  }

  /** Runs a reader that does not know this place, and puts the path before any error of it. */
  public <T> T reading(Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(path() + ": " + e.getMessage(), e);
    }
  }

  /** The name of a power of a board. */
  public Power power(Board board) {
    return as(name -> power(board, name));
  }

  private static Power power(Board board, String name) {
    return board
        .findPower(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Json.quote(name) + " is no power: the powers are " + board.powers()));
  }

  /** The name of a constant, spelt as freely as a key. */
  public <E extends Enum<E>> E constant(Class<E> type) {
    List<E> all = List.of(type.getEnumConstants());
    String name = text();
    return all.stream()
        .filter(constant -> isSameKey(constant.name(), name))
        .findFirst()
        .orElseThrow(() -> refuse("one of " + all));
  }

  /** A number within bounds. */
  public double number(double lowest, double highest) {
    if (node.isNumber() && node.doubleValue() >= lowest && node.doubleValue() <= highest) {
      return node.doubleValue();
    }
    throw refuse("a number from " + lowest + " to " + highest);
  }

  /** A whole number that is not negative. It may be written like 3.0. */
  public int whole() {
    return require(
            it -> it.canConvertToExactIntegral() && it.canConvertToInt() && it.intValue() >= 0,
            "a whole number from 0")
        .intValue();
  }

  /** A whole number of 64 bits, such as a seed. It may stand in quotes. */
  public long wholeLong() {
    try {
      return Long.parseLong(node.asText());
    } catch (NumberFormatException e) {
      throw refuse("a whole number");
    }
  }

  /** True or false. */
  public boolean flag() {
    return require(JsonNode::isBoolean, "true or false").booleanValue();
  }

  /** The error for a value here that is not what is wanted, such as "a string". */
  public IllegalArgumentException refuse(String wanted) {
    String found =
        node.isMissingNode()
            ? "missing"
            : node.isContainerNode()
                ? (node.isArray() ? "an array" : "an object")
                : Json.excerpt(node.toString());
    return new IllegalArgumentException(path() + " is " + found + ", and must be " + wanted);
  }

  /** The way here from the root. */
  public String path() {
    String path = steps();
    return path.isEmpty() ? "the JSON" : path;
  }

  private String steps() {
    String before = parent == null ? "" : parent.steps();
    return step instanceof Integer
        ? before + "[" + step + "]"
        : before + (before.isEmpty() ? "" : ".") + Json.excerpt(step.toString());
  }

  private JsonNode objectOrAbsent() {
    return require(it -> it.isObject() || !isPresent(), "an object");
  }

  private JsonNode require(Predicate<JsonNode> test, String wanted) {
    if (!test.test(node)) {
      throw refuse(wanted);
    }
    return node;
  }
}

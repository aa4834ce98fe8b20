package dev.diplomat.beliefs.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A place in saved JSON. What is missing or wrong there is refused with the path to it. */
public final class Saved {
  /** The most characters that saved memory may have. */
  public static final int MAX_LENGTH = 16 << 20;

  private static final int LONGEST_EXCERPT = 60;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final JsonNode node;
  private final String path;

  private Saved(JsonNode node, String path) {
    this.node = node;
    this.path = path;
  }

  /** Opens a document, which must be of the given version. */
  public static Saved open(String text, String name, int version) {
    if (text.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          name + " has " + text.length() + " characters; at most " + MAX_LENGTH + " are read");
    }
    Saved root;
    try {
      root = new Saved(JSON.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text), name);
    } catch (JsonProcessingException e) {
      String place = e.getLocation() == null ? "" : " at " + e.getLocation().offsetDescription();
      throw new IllegalArgumentException(name + " is not whole JSON: it goes wrong" + place, e);
    }
    Saved found = root.at("version");
    if (found.whole() != version) {
      throw found.refuse("version " + version + ", which is what this release reads");
    }
    return root;
  }

  /** An empty object to write into. */
  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** Writes values as an array of their {@code toString}. */
  public static void putTexts(ObjectNode into, String key, Collection<?> values) {
    values.stream().map(Object::toString).forEach(into.putArray(key)::add);
  }

  /** Writes orders in a form that needs no position to read. */
  public static void putOrders(ObjectNode into, String key, Collection<Order> orders) {
    putTexts(into, key, orders.stream().map(Terms::perform).toList());
  }

  /** The value under a key. */
  public Saved at(String key) {
    return new Saved(node.path(key), path + "." + key);
  }

  /** The value under a key, if there is one. */
  public Optional<Saved> optional(String key) {
    return node.hasNonNull(key) ? Optional.of(at(key)) : Optional.empty();
  }

  /** The items of an array. */
  public List<Saved> items() {
    require(JsonNode::isArray, "an array");
    List<Saved> items = new ArrayList<>();
    node.forEach(item -> items.add(new Saved(item, path + "[" + items.size() + "]")));
    return items;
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
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
    }
  }

  /** An array of strings, each read by a parser. */
  public <T> List<T> each(Function<String, T> parser) {
    return items().stream().map(item -> item.as(parser)).toList();
  }

  /** What {@link #putOrders} wrote. */
  public List<Order> orders() {
    return each(
        text -> {
          if (Term.parse(text) instanceof Term.Perform perform) {
            return perform.order();
          }
          throw new IllegalArgumentException("an order is needed");
        });
  }

  /** A number within bounds. */
  public double number(double lowest, double highest) {
    return require(
            it -> it.isNumber() && it.doubleValue() >= lowest && it.doubleValue() <= highest,
            "a number from " + lowest + " to " + highest)
        .doubleValue();
  }

  /** A whole number that is not negative. */
  public int whole() {
    return require(it -> it.isInt() && it.intValue() >= 0, "a whole number from 0").intValue();
  }

  /** True or false. */
  public boolean flag() {
    return require(JsonNode::isBoolean, "true or false").booleanValue();
  }

  private JsonNode require(Predicate<JsonNode> test, String wanted) {
    if (!test.test(node)) {
      throw refuse(wanted);
    }
    return node;
  }

  private IllegalArgumentException refuse(String wanted) {
    String found = node.isMissingNode() ? "missing" : node.toString();
    String excerpt =
        found.length() > LONGEST_EXCERPT ? found.substring(0, LONGEST_EXCERPT) + "..." : found;
    return new IllegalArgumentException(path + " is " + excerpt + ", and must be " + wanted);
  }
}

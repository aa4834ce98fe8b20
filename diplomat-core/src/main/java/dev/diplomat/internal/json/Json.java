package dev.diplomat.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Parses JSON text into a {@link JsonValue}, and makes the trees that are written.
 *
 * <p>Use only what Jackson 2.18 has, since the application chooses the version: not {@code
 * valueStream}, {@code propertyStream}, {@code forEachEntry}, {@code removeIf} or {@code
 * asOptional}.
 */
public final class Json {
  /** The most characters that {@link #open} reads. */
  public static final int MAX_LENGTH = 16 << 20;

  /** How deep lists and objects may be nested. */
  public static final int MAX_DEPTH = 100;

  /** In bytes. The key of a player's note may have 65,536 characters. */
  private static final int LONGEST_KEY = 1 << 18;

  /** Refuses a key that stands twice, keeps numbers as they were written, and writes ASCII. */
  public static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_DEPTH)
                          .maxNameLength(LONGEST_KEY)
                          .build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                  // Python writes NaN and Infinity bare, and they must go back as they came.
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                  .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                  .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** Floats are doubles here, so that a number that we wrote reads back to the bit, even -0.0. */
  private static final ObjectReader ONE_DOCUMENT =
      MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .without(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private static final int LONGEST_QUOTE = 60;

  private Json() {}

  /**
   * Parses a document of ours, whose key {@code version} must be the given one.
   *
   * @param name what errors call the document, such as "memory"
   */
  public static JsonValue open(String text, String name, int version) {
    return open(text, name, version, version);
  }

  /** As {@link #open(String, String, int)}, for a format of which several versions are read. */
  public static JsonValue open(String text, String name, int oldest, int newest) {
    JsonValue root = parse(text, name, MAX_LENGTH);
    JsonValue found = root.at("version");
    if (found.whole() < oldest || found.whole() > newest) {
      String versions = oldest == newest ? "" + newest : oldest + " to " + newest;
      throw found.refuse("version " + versions + ", which is what this release reads");
    }
    return root;
  }

  /**
   * Parses one document.
   *
   * @param name what errors call the document; if empty, their paths begin with its keys
   */
  public static JsonValue parse(String text, String name, int maxLength) {
    String subject = name.isEmpty() ? "the text" : name;
    if (text.length() > maxLength) {
      throw new IllegalArgumentException(
          subject + " has " + text.length() + " characters; at most " + maxLength + " are read");
    }
    try {
      String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
      return JsonValue.of(ONE_DOCUMENT.readTree(bare), name);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null
              ? ""
              : (at.getLineNr() > 1 ? " at line " + at.getLineNr() + ", column " : " at column ")
                  + at.getColumnNr();
      String problem = describe(e).replace("bad JSON: ", "");
      throw new IllegalArgumentException(
          name.isEmpty()
              ? "bad JSON" + place + ": " + problem
              : name + " is not whole JSON: it goes wrong" + place + " (" + problem + ")",
          e);
    }
  }

  /** What a parser found wrong, without Jackson's class names. */
  public static String describe(JsonProcessingException e) {
    String message = e.getOriginalMessage();
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "it is cut short";
    }
    String plain =
        printable(message.replaceAll(", from `[^`]*`|(?s) (found after value|\\(for \\w).*", ""));
    return e instanceof StreamConstraintsException ? plain : "bad JSON: " + plain;
  }

  /** Runs a reader, and puts the place before any error of it. */
  public static <T> T at(String place, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }

  /** An empty object to write into. Its {@code toString} is JSON on one line. */
  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** An empty list to write into. */
  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  /** A list of the values' {@code toString}. */
  public static ArrayNode texts(Collection<?> values) {
    ArrayNode array = array();
    values.forEach(value -> array.add(value.toString()));
    return array;
  }

  /** How a constant is written. {@link JsonValue#constant} reads it back. */
  public static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Text from a file as an error shows it: in quotes, cut short, without control characters. */
  public static String quote(String text) {
    return '"' + excerpt(text) + '"';
  }

  static String excerpt(String text) {
    return printable(
        text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text);
  }

  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }
}

package dev.diplomat.protocol.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import java.io.UncheckedIOException;

/** One request or answer as text, and the limits that both ends hold it to. */
public final class ProtocolLine {
  static final int VERSION = 1;
  static final int LONGEST = Json.MAX_LENGTH;

  /** A tree takes up to a hundred bytes a value, so length alone would not bound the memory. */
  private static final int MOST_VALUES = 1_000_000;

  private static final CharMatcher BEFORE_A_VALUE = CharMatcher.anyOf("[{,").precomputed();

  private ProtocolLine() {}

  /** Throws {@link IllegalArgumentException} unless the line is a JSON object within the limits. */
  public static JsonValue read(String line) {
    checkArgument(
        line.length() <= MOST_VALUES || BEFORE_A_VALUE.countIn(line) <= MOST_VALUES,
        "the line has more than %s JSON values",
        MOST_VALUES);
    JsonValue root = Json.parse(line, "", LONGEST);
    checkArgument(root.node().isObject(), "expected a JSON object, and found %s", Json.quote(line));
    return root;
  }

  /** In ASCII, so that no encoding and no idea of a line's end can harm it. */
  public static String write(ObjectNode object) {
    try {
      return Json.MAPPER.writeValueAsString(object);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}

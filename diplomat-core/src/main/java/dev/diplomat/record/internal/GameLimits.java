package dev.diplomat.record.internal;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.internal.json.Json;
import java.util.Map;

/** Measures one saved game against the limits, which are the same for reading and writing. */
public final class GameLimits {
  public static final int MAX_PHASES = 20_000;

  /** Of one power in one phase. */
  public static final int MAX_ORDERS = 1000;

  static final int MAX_MEBIBYTES = 128;
  static final long MAX_BYTES = (long) MAX_MEBIBYTES << 20;

  private static final int MAX_TOKENS = 5_000_000;
  private static final StreamReadConstraints OF_PARSER =
      Json.MAPPER.getFactory().streamReadConstraints();

  private long tokens;

  /** Refuses a game that takes so many bytes. */
  public static void checkBytes(long bytes) throws StreamConstraintsException {
    if (bytes > MAX_BYTES) {
      throw new StreamConstraintsException("a game may take at most " + MAX_MEBIBYTES + " MiB");
    }
  }

  static void checkPhases(int phases) throws StreamConstraintsException {
    if (phases > MAX_PHASES) {
      throw new StreamConstraintsException(phases + " phases, and the limit is " + MAX_PHASES);
    }
  }

  /** Refuses too many of something, such as "phases". */
  public static void checkCount(int count, String what, int limit) {
    if (count > limit) {
      throw new IllegalArgumentException(count + " " + what + ", and the limit is " + limit);
    }
  }

  /** Counts tokens. */
  public void count(int more) throws StreamConstraintsException {
    tokens += more;
    if (tokens > MAX_TOKENS) {
      throw new StreamConstraintsException(
          "a game may have at most " + MAX_TOKENS + " JSON tokens");
    }
  }

  /** Counts the tokens of a tree, and checks the length of its keys and strings. */
  public void count(JsonNode tree) throws StreamConstraintsException {
    count(tree.isContainerNode() ? 2 : 1);
    if (tree.isTextual()) {
      OF_PARSER.validateStringLength(tree.textValue().length());
    }
    for (Map.Entry<String, JsonNode> field : tree.properties()) {
      count(1);
      // The parser measures a key in bytes, of which a character takes up to three.
      OF_PARSER.validateNameLength(3 * field.getKey().length());
    }
    for (JsonNode child : tree) {
      count(child);
    }
  }
}

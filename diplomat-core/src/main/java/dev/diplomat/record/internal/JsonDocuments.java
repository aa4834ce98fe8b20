package dev.diplomat.record.internal;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.internal.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The JSON documents of a stream, gzipped or not, each within the {@link GameLimits}.
 *
 * <p>A document is parsed twice. The first parser only measures it, since a tree takes many times
 * the memory of its text, and the second builds the tree.
 */
public final class JsonDocuments implements Closeable {
  private record Parsers(JsonParser measuring, JsonParser building) {}

  private final RewindableBytes bytes;
  private @Nullable Parsers parsers;
  private boolean afterError;

  /** The lines that lie before what the present parsers have seen. */
  private int linesBefore;

  private int line;

  /** Reads from a stream, which {@link #close} closes. */
  public JsonDocuments(InputStream stream) throws IOException {
    bytes = new RewindableBytes(GzipInput.ifZipped(stream));
  }

  /** The line on which the last document began. */
  public int line() {
    return line;
  }

  /**
   * The next document; empty at the end.
   *
   * @throws IllegalArgumentException if it is no JSON or too large. Reading then goes on at the
   *     next line that begins with a brace.
   */
  public Optional<JsonNode> next() throws IOException {
    if (afterError) {
      afterError = false;
      skipBadDocument();
    }
    bytes.startCounting();
    JsonParser parser = null;
    try {
      if (parsers == null) {
        parsers =
            new Parsers(
                Json.MAPPER
                    .createParser(bytes.firstReading())
                    .disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION),
                Json.MAPPER.createParser(bytes.secondReading()));
      }
      parser = parsers.measuring();
      if (!measure(parser)) {
        return Optional.empty();
      }
      parser = parsers.building();
      parser.nextToken();
      return Optional.of(Json.MAPPER.readValue(parser, JsonNode.class));
    } catch (JsonProcessingException e) {
      throw refuse(
          parser, e instanceof JsonEOFException ? "the game is cut short" : describe(e), e);
    } catch (CharConversionException e) {
      throw refuse(parser, "this is no text in UTF-8", e);
    }
  }

  private static String describe(JsonProcessingException e) {
    return Json.describe(e).replaceFirst("^it is", "the game is");
  }

  /** False at the end of the stream. */
  private boolean measure(JsonParser parser) throws IOException {
    line = 0;
    int phases = 0;
    GameLimits limits = new GameLimits();

    do {
      if (parser.nextToken() == null) {
        return false;
      }
      line = line > 0 ? line : linesBefore + parser.currentTokenLocation().getLineNr();
      limits.count(1);
      if (parser.currentToken() == JsonToken.END_ARRAY && isPhases(parser.getParsingContext())) {
        GameLimits.checkPhases(phases);
      } else if (parser.getParsingContext().getNestingDepth() == 2) {
        phases = parser.getParsingContext().getEntryCount();
      }
    } while (!parser.getParsingContext().inRoot());
    return true;
  }

  private static boolean isPhases(JsonStreamContext parent) {
    return parent.getNestingDepth() == 1 && "phases".equalsIgnoreCase(parent.getCurrentName());
  }

  private IllegalArgumentException refuse(
      @Nullable JsonParser parser, String problem, IOException cause) {
    afterError = true;
    if (parser == null) {
      return new IllegalArgumentException("line " + (linesBefore + 1) + ": " + problem, cause);
    }
    JsonLocation place = parser.currentLocation();
    int at = linesBefore + place.getLineNr();
    String start = line > 0 && line < at ? " (in the game that begins on line " + line + ")" : "";
    return new IllegalArgumentException(
        "line " + at + ", column " + place.getColumnNr() + ": " + problem + start, cause);
  }

  /** Goes back first, since a line that is cut short takes the next ones for a part of itself. */
  private void skipBadDocument() throws IOException {
    Parsers failed = parsers;
    parsers = null;
    ByteArrayOutputStream unparsed = new ByteArrayOutputStream();
    if (failed == null || failed.building().releaseBuffered(unparsed) < 0) {
      throw stop("only a file in UTF-8 is read on after an error");
    }
    linesBefore += failed.building().currentLocation().getLineNr() - 1;
    bytes.rewind(unparsed.toByteArray());
    boolean begun = !failed.building().getParsingContext().inRoot();
    int previous = 0;
    for (long skipped = 0; skipped < 2 * GameLimits.MAX_BYTES; skipped++) {
      int next = bytes.peek();
      if (next < 0 || (next == '{' && begun && (previous == '\n' || previous == '\r'))) {
        return;
      }
      linesBefore += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
      begun |= !Character.isWhitespace(next);
      previous = next;
      bytes.skip();
    }
    throw stop("no other game begins within " + 2 * GameLimits.MAX_MEBIBYTES + " MiB");
  }

  private IllegalArgumentException stop(String reason) {
    bytes.end();
    return new IllegalArgumentException("the rest is not read: " + reason);
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}

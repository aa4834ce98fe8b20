package dev.diplomat.record;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The JSON documents of a stream, gzipped or not, each within the limits on a game's size. */
final class JsonSource implements Closeable {
  private static final int MAX_MEBIBYTES = 128;
  private static final int MAX_VALUES = 5_000_000;

  private final ObjectMapper mapper;
  private final InputStream in;
  private final JsonParser parser;
  private long bytes;
  private int values;
  private int line;
  private boolean broken;

  JsonSource(ObjectMapper mapper, InputStream stream) throws IOException {
    this.mapper = mapper;
    in = unzipped(stream);
    parser =
        new JsonParserDelegate(mapper.createParser(new Metered(in))) {
          @Override
          public JsonToken nextToken() throws IOException {
            if (++values > MAX_VALUES) {
              throw new StreamConstraintsException(
                  "a game may have at most " + MAX_VALUES + " JSON tokens");
            }
            return super.nextToken();
          }
        };
  }

  private static InputStream unzipped(InputStream stream) throws IOException {
    InputStream buffered = new BufferedInputStream(stream);
    buffered.mark(2);
    boolean gzipped = buffered.read() == 0x1f && buffered.read() == 0x8b;
    buffered.reset();
    return gzipped ? new GZIPInputStream(buffered) : buffered;
  }

  /** The line on which the last document began. */
  int line() {
    return line;
  }

  /** Empty at the end, and after bad syntax, since nothing tells where the next one begins. */
  Optional<JsonNode> next() throws IOException {
    if (broken) {
      return Optional.empty();
    }
    bytes = 0;
    values = 0;
    broken = true;
    try {
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      line = parser.currentTokenLocation().getLineNr();
      JsonNode document = mapper.readValue(parser, JsonNode.class);
      broken = false;
      return Optional.of(document);
    } catch (JsonProcessingException e) {
      throw refuse(describe(e), e);
    } catch (CharConversionException e) {
      throw refuse("this is no text in UTF-8", e);
    }
  }

  private static String describe(JsonProcessingException e) {
    String message = e.getOriginalMessage();
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "the game is cut short";
    }
    String plain = message.replaceAll(", from `[^`]*`", "").replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    return e instanceof StreamConstraintsException ? plain : "bad JSON: " + plain;
  }

  private IllegalArgumentException refuse(String problem, IOException cause) {
    JsonLocation place = parser.currentLocation();
    return new IllegalArgumentException(
        "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": " + problem, cause);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private final class Metered extends FilterInputStream {
    Metered(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      bytes += Math.max(count, 0);
      if (bytes > (long) MAX_MEBIBYTES << 20) {
        throw new StreamConstraintsException("a game may take at most " + MAX_MEBIBYTES + " MiB");
      }
      return count;
    }
  }
}

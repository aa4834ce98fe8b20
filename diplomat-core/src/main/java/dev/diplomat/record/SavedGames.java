package dev.diplomat.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.diplomat.record.internal.AtomicFile;
import dev.diplomat.rules.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;

/**
 * Saves and loads games, in the JSON of the Python {@code diplomacy} package, which is also
 * Cicero's.
 *
 * <pre>{@code
 * SavedGames.write(table.playUntil(1905), Path.of("game.json"));
 * GameRecord game = Table.resume(SavedGames.read(Path.of("game.json"))).build().play();
 * }</pre>
 *
 * <p>A game is written as one line of ASCII, and reads back equal. A board that is not shipped is
 * saved with it. Reading takes gzip, a byte-order mark, and any layout and letter case; free text
 * stays text, and unknown keys are written back. A game may take 128 MiB, 5 million JSON tokens and
 * 20,000 phases, nested 100 deep. What is no saved game, or passes a limit, gets an {@link
 * IllegalArgumentException} that names the place.
 */
public final class SavedGames {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(100).build())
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

  private SavedGames() {}

  /** Reads a file that holds one game. */
  public static GameRecord read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  /** Reads a stream that holds one game, and closes it. */
  public static GameRecord read(InputStream in) throws IOException {
    return only(reader(in));
  }

  /** As {@link #read(InputStream)}, with the board to use unless the file holds its own. */
  public static GameRecord read(InputStream in, Board board) throws IOException {
    return only(reader(in, board));
  }

  /** Reads the games of a stream one after another, as in JSON Lines. */
  public static Reader reader(InputStream in) throws IOException {
    return new Reader(new JsonSource(MAPPER, in), Optional.empty());
  }

  /** As {@link #reader(InputStream)}, with the board to use unless a game holds its own. */
  public static Reader reader(InputStream in, Board board) throws IOException {
    return new Reader(new JsonSource(MAPPER, in), Optional.of(board));
  }

  /** Reads one game from text. */
  public static GameRecord fromJson(String json) {
    try {
      return read(new ByteArrayInputStream(json.getBytes(UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Saves a game, gzipped if the name ends in {@code .gz}. The file is replaced in one step, so a
   * process that is killed leaves the old one or the new one.
   */
  public static void write(GameRecord game, Path file) throws IOException {
    AtomicFile.write(
        file,
        out -> {
          if (file.toString().endsWith(".gz")) {
            GZIPOutputStream zipped = new GZIPOutputStream(out);
            write(game, zipped);
            zipped.finish();
          } else {
            write(game, out);
          }
        });
  }

  /** Writes a game and a line feed. The stream is flushed, and stays open for more. */
  public static void write(GameRecord game, OutputStream out) throws IOException {
    try (JsonGenerator generator = MAPPER.createGenerator(out)) {
      GameWriter.write(game, generator);
      generator.writeRaw('\n');
    }
  }

  /** The text that {@link #write(GameRecord, OutputStream)} writes. */
  public static String toJson(GameRecord game) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      write(game, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  private static GameRecord only(Reader reader) throws IOException {
    try (reader) {
      GameRecord game =
          reader
              .next()
              .orElseThrow(() -> new IllegalArgumentException("it is empty, and no saved game"));
      if (reader.source.next().isPresent()) {
        throw new IllegalArgumentException(
            "line " + reader.source.line() + ": more follows the game; one game was expected");
      }
      return game;
    }
  }

  /** The games of a stream, read as they are asked for. Closing it closes the stream. */
  public static final class Reader implements Closeable {
    private final JsonSource source;
    private final Optional<Board> board;
    private int count;

    private Reader(JsonSource source, Optional<Board> board) {
      this.source = source;
      this.board = board;
    }

    /**
     * The next game; empty at the end.
     *
     * @throws IllegalArgumentException if it is no saved game. Reading can go on with the one after
     *     it, unless it was no JSON or too large: then the reader is at its end.
     */
    public Optional<GameRecord> next() throws IOException {
      Optional<JsonNode> json = source.next();
      return count++ == 0
          ? json.map(game -> GameReader.read(game, board))
          : json.map(game -> Json.at("line " + source.line(), () -> GameReader.read(game, board)));
    }

    @Override
    public void close() throws IOException {
      source.close();
    }
  }
}

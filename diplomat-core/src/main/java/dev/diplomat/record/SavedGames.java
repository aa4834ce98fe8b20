package dev.diplomat.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.record.internal.AtomicFile;
import dev.diplomat.record.internal.GzipInput;
import dev.diplomat.record.internal.JsonDocuments;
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
 * IllegalArgumentException} that names the place; so does writing a game that is over a limit. The
 * form that the package's {@code Game.to_dict()} gives is read too.
 */
public final class SavedGames {
  private SavedGames() {}

  /** Reads a file that holds one game. */
  public static GameRecord read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (IOException e) {
      throw AtomicFile.naming(file, e);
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
    return new Reader(new JsonDocuments(in), Optional.empty());
  }

  /** As {@link #reader(InputStream)}, with the board to use unless a game holds its own. */
  public static Reader reader(InputStream in, Board board) throws IOException {
    return new Reader(new JsonDocuments(in), Optional.of(board));
  }

  /**
   * The bytes of a stream as the readers here take them: unzipped if it is gzip, with all its
   * members. Gzip that is damaged, or followed by other data, gets an {@link IOException}.
   */
  public static InputStream unzipped(InputStream in) throws IOException {
    return GzipInput.ifZipped(in);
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
    write(game, file, false);
  }

  /** Writes a game and a line feed. The stream is flushed, and stays open for more. */
  public static void write(GameRecord game, OutputStream out) throws IOException {
    GameWriter.write(game, out, false);
  }

  /** The text that {@link #write(GameRecord, OutputStream)} writes. */
  public static String toJson(GameRecord game) {
    return toJson(game, false);
  }

  /**
   * As {@link #write(GameRecord, Path)}, in the form that Cicero loads: positions, orders and
   * messages, with no {@code WAIVE}, {@code ALL} for {@code GLOBAL}, and none of our own keys.
   *
   * @throws IllegalArgumentException if the game is not on a shipped board, as Cicero has no other
   */
  public static void writeForCicero(GameRecord game, Path file) throws IOException {
    write(game, file, true);
  }

  /** The text that {@link #writeForCicero} writes. */
  public static String toCiceroJson(GameRecord game) {
    return toJson(game, true);
  }

  private static void write(GameRecord game, Path file, boolean forCicero) throws IOException {
    try {
      AtomicFile.write(
          file,
          out -> {
            if (file.toString().endsWith(".gz")) {
              GZIPOutputStream zipped = new GZIPOutputStream(out);
              GameWriter.write(game, zipped, forCicero);
              zipped.finish();
            } else {
              GameWriter.write(game, out, forCicero);
            }
          });
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private static String toJson(GameRecord game, boolean forCicero) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      GameWriter.write(game, out, forCicero);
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
    private final JsonDocuments source;
    private final Optional<Board> board;
    private int count;

    private Reader(JsonDocuments source, Optional<Board> board) {
      this.source = source;
      this.board = board;
    }

    /**
     * The next game; empty at the end.
     *
     * @throws IllegalArgumentException if it is no saved game. Reading can go on with the one after
     *     it. After bad JSON, that is the next line that begins with a brace.
     */
    public Optional<GameRecord> next() throws IOException {
      boolean first = count++ == 0;
      Optional<JsonNode> json = source.next();
      return first
          ? json.map(game -> GameReader.read(game, board))
          : json.map(game -> Json.at("line " + source.line(), () -> GameReader.read(game, board)));
    }

    @Override
    public void close() throws IOException {
      source.close();
    }
  }
}

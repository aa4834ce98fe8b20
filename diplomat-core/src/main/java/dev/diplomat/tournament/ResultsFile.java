package dev.diplomat.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.diplomat.record.internal.AtomicFile;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A tournament's results on disk, a line of JSON for each game. {@link TournamentRunner#file} uses
 * it; so can a program that has the games played elsewhere:
 *
 * <pre>{@code
 * try (ResultsFile file = ResultsFile.open(path, tournament)) {
 *   for (int game : tournament.unfinished(file.games())) {
 *     file.add(tournament.play(game));
 *   }
 *   System.out.println(tournament.standings(file.games()));
 * }
 * }</pre>
 *
 * <p>Lines are written as they come, and put in order of the games on closing. The file is locked
 * while it is open. Several threads may add to it.
 */
public final class ResultsFile implements Closeable {
  /**
   * The files that this process has open, by their identity on disk. Closing any handle on a file
   * drops the process's lock on it, so none of these may be opened a second time.
   */
  private static final Map<Object, ResultsFile> OPEN = new HashMap<>();

  private final Path path;
  private final Tournament tournament;

  /** Not a channel, which an interrupt would close. */
  private final RandomAccessFile file;

  private final SortedMap<Integer, GameSummary> games = new TreeMap<>();
  private boolean inOrder = true;
  private boolean closed;

  private ResultsFile(Path path, Tournament tournament, RandomAccessFile file) {
    this.path = path;
    this.tournament = tournament;
    this.file = file;
  }

  /**
   * Opens a file, or makes it. A last line that was cut short is dropped.
   *
   * @throws IOException if the file is in use, or holds anything but this tournament's results; it
   *     is then left as it was
   */
  public static ResultsFile open(Path path, Tournament tournament) throws IOException {
    checkKind(path);
    synchronized (OPEN) {
      if (openHere(path).isPresent()) {
        throw busy(path);
      }
      // This names what is wrong with a path better than the older class does.
      Files.newOutputStream(path, CREATE, APPEND).close();
      RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
      try {
        ResultsFile results = new ResultsFile(path.toRealPath(), tournament, file);
        results.lock();
        results.resume(ResultLines.scan(path, new FileInputStream(file.getFD()), results::keep));
        OPEN.put(identity(path), results);
        return results;
      } catch (IOException | RuntimeException e) {
        file.close();
        throw e;
      }
    }
  }

  /** The seed of the tournament in a file; empty if there is no file, or no game in it. */
  public static OptionalLong seedIn(Path path) throws IOException {
    checkKind(path);
    List<GameSummary> games = new ArrayList<>();
    Optional<ResultsFile> open;
    synchronized (OPEN) {
      open = openHere(path);
      if (open.isEmpty() && Files.exists(path)) {
        try (InputStream in = Files.newInputStream(path)) {
          ResultLines.scan(path, in, games::add);
        }
      }
    }
    return open.map(ResultsFile::games).orElse(games).stream()
        .mapToLong(game -> game.fixture().conditions().seed())
        .findFirst();
  }

  /** The games in the file, in order, failed ones too. */
  public synchronized List<GameSummary> games() {
    return List.copyOf(games.values());
  }

  /**
   * Writes a game. It takes the place of a failed attempt at the same game.
   *
   * @throws IllegalArgumentException if it is another tournament's, or contradicts the file
   */
  public synchronized void add(GameSummary game) throws IOException {
    keep(game);
    append(game.toJson() + "\n");
  }

  /** Sorts the file by way of a new one, so that a crash leaves one or the other whole. */
  @Override
  public synchronized void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    synchronized (OPEN) {
      OPEN.values().remove(this);
      file.close();
    }
    if (!inOrder) {
      List<String> lines = games.values().stream().map(GameSummary::toJson).toList();
      AtomicFile.write(path, String.join("\n", lines) + "\n");
    }
  }

  private static void checkKind(Path path) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(path + " is no plain file, which results need in order to be resumed");
    }
    if (path.toString().endsWith(".gz")) {
      throw new IOException(
          path + ": results are not compressed; choose a name like results.jsonl");
    }
  }

  private static Optional<ResultsFile> openHere(Path path) throws IOException {
    return Optional.ofNullable(Files.exists(path) ? OPEN.get(identity(path)) : null);
  }

  private static Object identity(Path path) throws IOException {
    Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    return Objects.requireNonNullElse(key, path.toRealPath());
  }

  private static IOException busy(Path path) {
    return new IOException(
        path + " is being written by another tournament: wait, or choose another file");
  }

  private void lock() throws IOException {
    try {
      if (file.getChannel().tryLock() == null) {
        throw busy(path);
      }
    } catch (OverlappingFileLockException e) {
      throw new IOException(busy(path).getMessage(), e);
    }
  }

  private void keep(GameSummary game) {
    tournament.checkOwns(game);
    Optional<GameSummary> finished =
        Optional.ofNullable(games.get(game.game())).filter(earlier -> earlier.error().isEmpty());
    if (game.error().isEmpty() && !game.equals(finished.orElse(game))) {
      throw new IllegalArgumentException("game " + game.game() + " has two different results");
    }
    inOrder &= games.isEmpty() || games.lastKey() < game.game();
    games.put(game.game(), finished.orElse(game));
  }

  private void resume(long soundBytes) throws IOException {
    file.setLength(soundBytes);
    file.seek(Math.max(0, soundBytes - 1));
    if (soundBytes > 0 && file.read() != '\n') {
      append("\n");
    }
  }

  private void append(String text) throws IOException {
    try {
      file.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw AtomicFile.naming(path, e);
    }
  }
}

package dev.diplomat.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.diplomat.record.internal.AtomicFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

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
  private static final int LONGEST_LINE = 1 << 20;

  private final Path path;
  private final Tournament tournament;
  private final FileChannel channel;
  private final SortedMap<Integer, GameSummary> games = new TreeMap<>();
  private boolean inOrder = true;

  private ResultsFile(Path path, Tournament tournament, FileChannel channel) {
    this.path = path;
    this.tournament = tournament;
    this.channel = channel;
  }

  /**
   * Opens a file, or makes it. A last line that was cut short is dropped.
   *
   * @throws IOException if the file is in use, or holds anything but this tournament's results; it
   *     is then left as it was
   */
  public static ResultsFile open(Path path, Tournament tournament) throws IOException {
    checkKind(path);
    FileChannel channel = FileChannel.open(path, READ, WRITE, CREATE);
    try {
      ResultsFile file = new ResultsFile(path.toRealPath(), tournament, channel);
      file.lock();
      file.resume(scan(path, Channels.newInputStream(channel), file::keep));
      return file;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** The seed of the tournament in a file; empty if there is no file, or no game in it. */
  public static OptionalLong seedIn(Path path) throws IOException {
    checkKind(path);
    List<Long> seeds = new ArrayList<>();
    if (Files.exists(path)) {
      try (InputStream in = Files.newInputStream(path)) {
        scan(path, in, game -> seeds.add(game.fixture().conditions().seed()));
      }
    }
    return seeds.stream().mapToLong(Long::longValue).findFirst();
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
    if (!channel.isOpen()) {
      return;
    }
    channel.close();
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

  private void lock() throws IOException {
    String busy = path + " is being written by another tournament: wait, or choose another file";
    try {
      if (channel.tryLock() == null) {
        throw new IOException(busy);
      }
    } catch (OverlappingFileLockException e) {
      throw new IOException(busy, e);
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
    channel.truncate(soundBytes).position(soundBytes);
    ByteBuffer last = ByteBuffer.allocate(1);
    if (soundBytes > 0 && channel.read(last, soundBytes - 1) == 1 && last.get(0) != '\n') {
      append("\n");
    }
  }

  private void append(String text) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  /** Hands over each game, and returns the length of the file without a torn last line. */
  private static long scan(Path path, InputStream unbuffered, Consumer<GameSummary> reader)
      throws IOException {
    InputStream in = new BufferedInputStream(unbuffered);
    long soundBytes = 0;
    for (int number = 1; ; number++) {
      byte[] line = nextLine(in);
      if (line.length == 0) {
        return soundBytes;
      }
      String text = new String(line, UTF_8).replaceFirst("^\uFEFF", "");
      try {
        if (line.length > LONGEST_LINE) {
          throw new IllegalArgumentException("it is longer than " + LONGEST_LINE + " bytes");
        }
        if (isTorn(text)) {
          return soundBytes;
        }
        if (!text.isBlank()) {
          reader.accept(GameSummary.fromJson(text));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(
            "%s, line %d: %s. To start afresh, choose another file or delete this one"
                .formatted(path, number, e.getMessage()),
            e);
      }
      soundBytes += line.length;
    }
  }

  /** The bytes up to and with the next line break, or one more than a line may have. */
  private static byte[] nextLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0; next = in.read()) {
      line.write(next);
      if (next == '\n' || (next == '\r' && peek(in) != '\n') || line.size() > LONGEST_LINE) {
        break;
      }
    }
    return line.toByteArray();
  }

  private static int peek(InputStream in) throws IOException {
    in.mark(1);
    int next = in.read();
    in.reset();
    return next;
  }

  /** The start of one of our lines, perhaps with the zeros that a power cut leaves after it. */
  private static boolean isTorn(String line) {
    int end = line.length();
    while (end > 0 && line.charAt(end - 1) == 0) {
      end--;
    }
    String written = line.substring(0, end);
    return !line.endsWith("\n")
        && !line.endsWith("\r")
        && (written.startsWith(SummaryJson.OPENING) || SummaryJson.OPENING.startsWith(written))
        && (end < line.length() || !SummaryJson.startsWhole(line));
  }
}

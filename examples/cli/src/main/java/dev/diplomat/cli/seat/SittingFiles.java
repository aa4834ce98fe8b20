package dev.diplomat.cli.seat;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.report.ReplayPage;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where a person's game and its page are kept, whether or not they said. */
public final class SittingFiles {
  private static final String STEM = "diplomat-game";

  private final Path game;
  private final Path page;
  private boolean closed;

  private SittingFiles(Path game, Path page) {
    this.game = game;
    this.page = page;
  }

  /** The files that were named, or else new ones in the current folder. */
  public static SittingFiles of(Optional<Path> game, Optional<Path> page) throws IOException {
    Path chosen = game.isPresent() ? game.get() : unused();
    return new SittingFiles(chosen, page.orElse(Path.of(chosen + ".html")));
  }

  /** The file is made at once, so that two games started together get different ones. */
  private static Path unused() throws IOException {
    Path path = Path.of(STEM + ".json");
    for (int number = 2; ; number++) {
      try {
        return Files.createFile(path);
      } catch (FileAlreadyExistsException taken) {
        path = Path.of(STEM + "-" + number + ".json");
      } catch (IOException e) {
        throw new IOException("cannot save the game in this folder: name a file with --out", e);
      }
    }
  }

  synchronized void write(GameRecord record, ReplayPage view) throws IOException {
    if (!closed) {
      SavedGames.write(record, game);
      view.write(page);
    }
  }

  /** Waits for a write that is under way and allows no more, so that an exit leaves no draft. */
  synchronized void close() {
    closed = true;
  }

  String gameName() {
    return game.toString();
  }

  String pageAddress() {
    return page.toAbsolutePath().normalize().toUri().toString();
  }

  /** The options that resume this game with the same files. */
  String resumeOptions() {
    boolean usualPage = page.equals(Path.of(game + ".html"));
    return "--resume " + forShell(game) + (usualPage ? "" : " --html " + forShell(page));
  }

  private static String forShell(Path file) {
    String name = file.toString();
    return name.matches("[\\w./-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
  }
}

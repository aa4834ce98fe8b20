package dev.diplomat.cli;

import dev.diplomat.report.ReplayPage;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where {@code --html} puts a replay page: a path, or {@code -} for standard output. */
final class PageFile {
  private PageFile() {}

  static void write(Subcommand command, ReplayPage page, String file) throws IOException {
    if (file.equals("-")) {
      command.out().print(page.html());
    } else {
      page.write(Path.of(file));
    }
  }

  /** Refuses, before any work is done, a place that cannot take the page or that holds a game. */
  static void check(String file, @Nullable String... games) throws IOException {
    FileArgument.checkWritable("--html", file);
    for (String game : games) {
      if (FileArgument.isSame(file, game)) {
        throw new IllegalArgumentException(
            "--html " + file + " would overwrite the saved game: give another name");
      }
    }
  }
}

package dev.diplomat.cli;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The choice of board, which a subcommand mixes in. */
final class MapOption {
  /** One more than a map may have, so that the reader refuses it. */
  private static final int TOO_MANY_BYTES = (4 << 20) + 1;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "The board: a .map file, standard (the default) or standard_france_austria.")
  private @Nullable String file;

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  private CommandSpec command;

  private Optional<Board> chosen = Optional.empty();

  /** The board to play on. */
  Board board() throws IOException {
    return chosen().orElseGet(Board::standard);
  }

  /** What the user gave, if anything. */
  @Nullable String argument() {
    return file;
  }

  /** The board, if the user named one. */
  Optional<Board> chosen() throws IOException {
    if (file != null && chosen.isEmpty()) {
      chosen = Optional.of(read(file));
    }
    return chosen;
  }

  private Board read(String name) throws IOException {
    if (name.equals("-") || name.endsWith(".gz")) {
      return MapFile.parse(text(name));
    }
    Path path = Path.of(name);
    Optional<Board> shipped = Files.isRegularFile(path) ? Optional.empty() : Board.shipped(name);
    return shipped.isPresent() ? shipped.get() : MapFile.read(path);
  }

  private String text(String name) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Lines lines = ((Subcommand) command.userObject()).lines(name, TOO_MANY_BYTES)) {
      while (text.length() < TOO_MANY_BYTES && lines.next()) {
        try {
          text.append(lines.text()).append('\n');
        } catch (IllegalArgumentException e) {
          String place = FileArgument.name(name) + ", line " + lines.number();
          throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
        }
      }
    }
    return text.toString();
  }
}

package dev.diplomat.rules;

import dev.diplomat.rules.internal.mapfile.MapReader;
import dev.diplomat.rules.internal.mapfile.MapWriter;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Boards as text, in the {@code .map} format of the DPjudge and of the Python {@code diplomacy}
 * package.
 *
 * <pre>{@code
 * Board modern = MapFile.read(Path.of("maps/modern.map"));
 * Board copy = MapFile.parse(MapFile.write(modern));
 * }</pre>
 *
 * <p>A map and the files that it includes may hold 4 MiB in all, in at most 32 files. One that is
 * malformed, is over a limit or needs a rule that Diplomat lacks is refused with an {@link
 * IllegalArgumentException} that names the file, the line and the rule.
 */
public final class MapFile {
  private MapFile() {}

  /**
   * Reads a UTF-8 file. {@code USE} and {@code MAP} find files in the same folder, and then the
   * {@linkplain Board#shipped shipped boards}. The board is named after the file, unless the file
   * names it.
   */
  public static Board read(Path file) throws IOException {
    return MapReader.read(file);
  }

  /**
   * Reads text. It may include the {@linkplain Board#shipped shipped boards}, but no file, so the
   * text need not be trusted. The board is named "custom", unless the text names it.
   */
  public static Board parse(String text) {
    return MapReader.parse(text);
  }

  /** One self-contained text, from which {@link #parse} makes an equal board with all its names. */
  public static String write(Board board) {
    return MapWriter.write(board);
  }
}

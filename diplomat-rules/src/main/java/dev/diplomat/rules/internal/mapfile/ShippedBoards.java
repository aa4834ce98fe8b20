package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;

/** The boards in the jar. Each is read on first use. */
public final class ShippedBoards {
  private static final class Standard {
    static final Board BOARD = MapReader.parse(text("standard.map").orElseThrow());
  }

  private static final class FranceAustria {
    static final Board BOARD = MapReader.parse(text("standard_france_austria.map").orElseThrow());
  }

  private ShippedBoards() {}

  public static Board standard() {
    return Standard.BOARD;
  }

  public static Board franceAgainstAustria() {
    return FranceAustria.BOARD;
  }

  public static Optional<Board> find(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "standard" -> Optional.of(standard());
      case "standard_france_austria" -> Optional.of(franceAgainstAustria());
      default -> Optional.empty();
    };
  }

  /** The text of a shipped map, by its file name. */
  static Optional<String> text(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    try (InputStream in = name.endsWith(".map") ? Board.class.getResourceAsStream(name) : null) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.diplomat.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The boards in the jar, read on first use. */
final class ShippedBoards {
  static final Board STANDARD = read("standard");

  private ShippedBoards() {}

  private static Board read(String name) {
    try (InputStream in =
        Objects.requireNonNull(ShippedBoards.class.getResourceAsStream(name + ".board"))) {
      Board.Builder board = Board.builder(name);
      new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(line -> apply(board, line));
      return board.build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void apply(Board.Builder board, String line) {
    String[] halves = line.split(": ", 2);
    String[] head = halves[0].split(" ", -1);
    List<String> items = Arrays.asList(halves[1].split(", ", -1));
    switch (head[0]) {
      case "centers" -> items.forEach(board::center);
      case "army" -> items.forEach(to -> board.armyBorder(head[1], to));
      case "fleet" -> items.forEach(to -> board.fleetBorder(head[1], to));
      case "power" ->
          items.forEach(
              text -> {
                Unit unit = Unit.of(Power.of(head[1]), text);
                board
                    .power(unit.power(), unit.province().id())
                    .unit(unit)
                    .alias(unit.power(), head[2]);
              });
      default -> {
        board.province(head[1], items.get(0), Terrain.valueOf(head[0].toUpperCase(Locale.ROOT)));
        items.forEach(alias -> board.alias(Province.of(head[1]), alias));
      }
    }
  }
}

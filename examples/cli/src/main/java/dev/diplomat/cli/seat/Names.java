package dev.diplomat.cli.seat;

import static java.util.stream.Collectors.joining;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Reads the words of a person's commands, and lists things for them. */
final class Names {
  private Names() {}

  /** A line's first word, and the rest. */
  record Split(String first, String rest) {
    static Split of(String text) {
      String[] halves = text.strip().split("\\s+", 2);
      return new Split(halves[0], halves.length > 1 ? halves[1] : "");
    }
  }

  /** Words between spaces or commas. */
  static List<String> words(String text) {
    return Arrays.stream(text.split("[\\s,]+")).filter(word -> !word.isEmpty()).toList();
  }

  /** A power by any of its names, or by a beginning that no other shares. */
  static Optional<Power> findPower(Board board, String name) {
    List<Power> begun = board.powers().stream().filter(it -> begins(it.name(), name)).toList();
    return board.findPower(name).or(() -> begun.stream().filter(it -> begun.size() == 1).findAny());
  }

  static Power power(Board board, String name) {
    return findPower(board, name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"" + name + "\" is no power: choose from " + powers(board.powers())));
  }

  static Province province(Board board, String name) {
    return board
        .findProvince(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"" + name + "\" is no province: Tab lists them, and the map names them"));
  }

  static boolean begins(String text, String beginning) {
    return text.regionMatches(true, 0, beginning, 0, beginning.length());
  }

  static String powers(Collection<Power> powers) {
    return list(powers.stream().map(Power::displayName).toList());
  }

  static String list(Collection<?> items) {
    return items.isEmpty() ? "none" : items.stream().map(String::valueOf).collect(joining(", "));
  }

  /** A name from a file, which must not pass for a line of ours. */
  static String oneLine(String name) {
    return name.replaceAll("\\R+", " ");
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}

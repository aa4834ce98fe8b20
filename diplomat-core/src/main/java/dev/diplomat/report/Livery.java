package dev.diplomat.report;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a power looks. Its letters are on every unit and centre, so that nothing depends on colour.
 *
 * @param color of its units and arrows
 * @param ink of letters written on that colour
 * @param tint of the provinces that it owns
 */
record Livery(String letters, String color, String ink, String tint) {
  private static final String DARK = Symbols.INK;
  private static final String LIGHT = "#fff";

  /**
   * The standard powers in alphabetical order, and more for larger boards. The first seven follow
   * Okabe and Ito's palette, and stay apart under the three kinds of colour blindness.
   */
  private static final List<Livery> STOCK =
      List.of(
          new Livery("", "#cc4a00", LIGHT, "#ef937b"),
          new Livery("", "#1f3f9e", LIGHT, "#8fa8dd"),
          new Livery("", "#56b4e9", DARK, "#93d9f7"),
          new Livery("", "#333333", LIGHT, "#9d9891"),
          new Livery("", "#008a63", LIGHT, "#9bd6af"),
          new Livery("", "#cc79a7", DARK, "#d6adca"),
          new Livery("", "#f0e442", DARK, "#f5df85"),
          new Livery("", "#e69f00", DARK, "#f3bd62"),
          new Livery("", "#5b2a86", LIGHT, "#ab8fc9"),
          new Livery("", "#ffffff", DARK, "#ffffff"),
          new Livery("", "#6b3e1e", LIGHT, "#bb9673"),
          new Livery("", "#a6e05a", DARK, "#cdeb9c"));

  /** A standard power keeps its colour on any board. Beyond twelve powers, colours repeat. */
  static Map<Power, Livery> of(Board board) {
    List<Power> standard = Board.standard().powers();
    Map<Power, Livery> liveries = new TreeMap<>();
    int free = 0;
    for (Power power : board.powers()) {
      while (free < standard.size() && board.powers().contains(standard.get(free))) {
        free++;
      }
      Livery stock =
          STOCK.get(standard.contains(power) ? standard.indexOf(power) : free++ % STOCK.size());
      liveries.put(power, new Livery(letters(power, board), stock.color, stock.ink, stock.tint));
    }
    return liveries;
  }

  /**
   * Two letters, since a lone A or F would be read as army or fleet. Powers that begin alike get
   * their initial and a number.
   */
  private static String letters(Power power, Board board) {
    List<Power> alike = board.powers().stream().filter(p -> start(p).equals(start(power))).toList();
    String numbered = power.name().substring(0, 1) + (board.powers().indexOf(power) + 1);
    return alike.size() == 1 ? start(power) : numbered;
  }

  private static String start(Power power) {
    return power.displayName().substring(0, Math.min(2, power.name().length()));
  }
}

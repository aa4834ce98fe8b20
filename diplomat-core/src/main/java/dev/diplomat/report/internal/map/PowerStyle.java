package dev.diplomat.report.internal.map;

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
public record PowerStyle(String letters, String color, String ink, String tint) {
  private static final String DARK = Symbols.INK;
  private static final String LIGHT = "#fff";

  /**
   * The standard powers in alphabetical order, and more for larger boards. The first seven follow
   * Okabe and Ito's palette, and stay apart under the three kinds of colour blindness.
   */
  private static final List<PowerStyle> STOCK =
      List.of(
          new PowerStyle("", "#cc4a00", LIGHT, "#ef937b"),
          new PowerStyle("", "#1f3f9e", LIGHT, "#8fa8dd"),
          new PowerStyle("", "#56b4e9", DARK, "#93d9f7"),
          new PowerStyle("", "#333333", LIGHT, "#9d9891"),
          new PowerStyle("", "#008a63", LIGHT, "#9bd6af"),
          new PowerStyle("", "#cc79a7", DARK, "#d6adca"),
          new PowerStyle("", "#f0e442", DARK, "#f5df85"),
          new PowerStyle("", "#e69f00", DARK, "#f3bd62"),
          new PowerStyle("", "#5b2a86", LIGHT, "#ab8fc9"),
          new PowerStyle("", "#ffffff", DARK, "#ffffff"),
          new PowerStyle("", "#6b3e1e", LIGHT, "#bb9673"),
          new PowerStyle("", "#a6e05a", DARK, "#cdeb9c"));

  /** A standard power keeps its colour on any board. Beyond twelve powers, colours repeat. */
  public static Map<Power, PowerStyle> of(Board board) {
    List<Power> standard = Board.standard().powers();
    Map<Power, PowerStyle> styles = new TreeMap<>();
    int free = 0;
    for (Power power : board.powers()) {
      while (free < standard.size() && board.powers().contains(standard.get(free))) {
        free++;
      }
      PowerStyle stock =
          STOCK.get(standard.contains(power) ? standard.indexOf(power) : free++ % STOCK.size());
      styles.put(power, new PowerStyle(letters(power, board), stock.color, stock.ink, stock.tint));
    }
    return styles;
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

package dev.diplomat.daide.internal.wire;

import static java.util.stream.Collectors.joining;

import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a board as {@code MDF}, in an order that depends on its tokens alone. */
public final class MapWriter {
  public static final String STANDARD = definition(new Notation(Board.standard()));

  private MapWriter() {}

  /** Clients trust a name that they know, so any other map's name carries a digest. */
  public static String name(Board board, String definition) {
    return definition.equals(STANDARD)
        ? "standard"
        : board.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_")
            + "_"
            + HexFormat.of().toHexDigits(definition.hashCode());
  }

  /**
   * The definition of a board.
   *
   * @throws IllegalArgumentException if it needs a rule that DAIDE lacks
   */
  public static String definition(Notation notation) {
    Board board = notation.board();
    List<Province> provinces =
        board.provinces().stream()
            .sorted(Comparator.comparing(province -> notation.token(province)))
            .toList();
    Map<String, StringJoiner> homes = new TreeMap<>();
    board.powers().forEach(power -> share(homes, notation.token(power)));
    StringJoiner others = new StringJoiner(" ");
    StringJoiner borders = new StringJoiner(" ");
    for (Province province : provinces) {
      if (board.terrain(province) == Terrain.PORT) {
        throw new IllegalArgumentException(
            "DAIDE cannot describe the board %s: it has no ports, and a fleet in %s may convoy"
                .formatted(board.name(), board.name(province)));
      }
      (board.isCenter(province) ? share(homes, builders(notation, province)) : others)
          .add(notation.token(province));
      borders.add(borders(notation, province));
    }
    return "MDF (%s) ((%s) (%s)) (%s)"
        .formatted(
            sorted(board.powers().stream().map(notation::token)),
            homes.values().stream().map(Object::toString).collect(joining(" ")),
            others,
            borders);
  }

  private static StringJoiner share(Map<String, StringJoiner> homes, String builders) {
    return homes.computeIfAbsent(builders, first -> new StringJoiner(" ", "(", ")").add(first));
  }

  /** A home centre is where a power may build, so building anywhere makes every centre all's. */
  private static String builders(Notation notation, Province center) {
    Board board = notation.board();
    List<Power> powers =
        board.powers().stream()
            .filter(power -> board.buildsAnywhere() || board.homeCenters(power).contains(center))
            .toList();
    String tokens = sorted(powers.stream().map(notation::token));
    return powers.isEmpty() ? "UNO" : powers.size() == 1 ? tokens : "(" + tokens + ")";
  }

  private static String borders(Notation notation, Province province) {
    StringJoiner entry = new StringJoiner(" ", "(", ")").add(notation.token(province));
    for (UnitType type : UnitType.values()) {
      for (Location from : notation.board().locations(type, province)) {
        String fleet = from.coast().map(it -> "(FLT " + Notation.token(it) + ")").orElse("FLT");
        String to = sorted(notation.board().neighbors(type, from).stream().map(notation::write));
        entry.add("(" + ((type == UnitType.ARMY ? "AMY" : fleet) + " " + to).strip() + ")");
      }
    }
    return entry.toString();
  }

  private static String sorted(Stream<String> parts) {
    return parts.sorted().collect(joining(" "));
  }
}

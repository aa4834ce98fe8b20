package dev.diplomat.report.internal.map;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The map of the standard board, read from standard.geometry. */
final class StandardLayout {
  static final Layout LAYOUT = read(Markup.resource("standard.geometry"));

  private StandardLayout() {}

  /** Whether the map tells the truth about a board. Its powers, units and centres may be any. */
  static boolean fits(Board board) {
    Board standard = Board.standard();
    return board.provinces().equals(standard.provinces())
        && board.provinces().stream()
            .allMatch(
                province ->
                    board.neighbors(province).equals(standard.neighbors(province))
                        && board.terrain(province) == standard.terrain(province)
                        && board.coasts(province).equals(standard.coasts(province)));
  }

  private static Layout read(String text) {
    int width = 0;
    int height = 0;
    Map<String, String> scenery = new TreeMap<>();
    Map<Province, Layout.Spot> spots = new TreeMap<>();
    Map<String, List<Point>> routes = new TreeMap<>();
    for (String line : text.lines().filter(line -> !line.startsWith("#")).toList()) {
      String[] words = line.split(" ", -1);
      switch (words[0]) {
        case "size" -> {
          width = Integer.parseInt(words[1]);
          height = Integer.parseInt(words[2]);
        }
        case "province" -> spots.put(Province.of(words[1]), spot(words));
        case "route" ->
            routes.put(words[1], Stream.of(words).skip(2).map(StandardLayout::point).toList());
        default -> scenery.put(words[0], words[1]);
      }
    }
    return new Layout(width, height, scenery, spots, routes);
  }

  private static Point point(String text) {
    String[] parts = text.split(",", -1);
    return new Point(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
  }

  /** Reads {@code province ID anchor=x,y ... outline}. */
  private static Layout.Spot spot(String[] words) {
    Map<String, Point> anchors = new TreeMap<>();
    for (int i = 2; i < words.length - 1; i++) {
      String[] parts = words[i].split("=", -1);
      anchors.put(parts[0], point(parts[1]));
    }
    return new Layout.Spot(words[words.length - 1], anchors);
  }
}

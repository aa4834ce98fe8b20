package dev.diplomat.report;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import java.util.Map;

/**
 * Where a board's provinces lie in its picture.
 *
 * @param scenery SVG path data of what is no province, by kind: impassable, lakes and canals on a
 *     map; roads, lanes and shores (the borders for armies, for fleets and for both) on a diagram
 */
record Layout(int width, int height, Map<String, String> scenery, Map<Province, Spot> spots) {
  /**
   * One province.
   *
   * @param outline SVG path data
   * @param anchors the points of its unit, its label and its center, and of coasts such as NC
   */
  record Spot(String outline, Map<String, Point> anchors) {
    /** A variant may have a centre where the map has none; it is then marked by the unit. */
    Point anchor(String name) {
      Point unit = requireNonNull(anchors.get("unit"));
      return anchors.getOrDefault(name, name.equals("center") ? unit.plus(28, -24) : unit);
    }
  }

  static Layout of(Board board) {
    return Europe.fits(board) ? Europe.LAYOUT : new Diagram(board).layout();
  }

  /** Where the name of the phase is written: in the Atlantic, or above a diagram. */
  Point caption() {
    return new Point(22, 54);
  }

  Spot spot(Province province) {
    return requireNonNull(spots.get(province), province.id());
  }

  /** Where a unit stands. */
  Point at(Location location) {
    return spot(location.province())
        .anchor(location.coast().map(coast -> coast.abbreviation()).orElse("unit"));
  }
}

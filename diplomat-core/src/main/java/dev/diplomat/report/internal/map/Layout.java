package dev.diplomat.report.internal.map;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Where a board's provinces lie in its picture.
 *
 * @param scenery SVG path data of what is no province, by kind: impassable, lakes and canals on a
 *     map; roads, lanes and shores (the borders for armies, for fleets and for both) on a diagram
 * @param routes the bends by which a fleet goes round the land, under keys such as MAO-WES
 */
public record Layout(
    int width,
    int height,
    Map<String, String> scenery,
    Map<Province, Spot> spots,
    Map<String, List<Point>> routes) {
  /**
   * One province.
   *
   * @param outline SVG path data
   * @param anchors the points of its unit, its label and its center, and of coasts such as NC
   */
  public record Spot(String outline, Map<String, Point> anchors) {
    /** A variant may have a centre where the map has none; it is then marked by the unit. */
    public Point anchor(String name) {
      Point unit = requireNonNull(anchors.get("unit"));
      return anchors.getOrDefault(name, name.equals("center") ? unit.plus(28, -24) : unit);
    }
  }

  public static Layout of(Board board) {
    return StandardLayout.fits(board) ? StandardLayout.LAYOUT : new DiagramLayout(board).layout();
  }

  /** Where the name of the phase is written: in the Atlantic, or above a diagram. */
  public Point caption() {
    return new Point(22, 54);
  }

  public Spot spot(Province province) {
    return requireNonNull(spots.get(province), province.id());
  }

  /** The bends of a fleet's way, which keeps to the right. None if it can go straight. */
  List<Point> route(Location from, Location to) {
    List<Point> bends = new ArrayList<>(routes.getOrDefault(to + "-" + from, List.of()));
    Collections.reverse(bends);
    bends.addAll(routes.getOrDefault(from + "-" + to, List.of()));
    return bends.stream().map(bend -> bend.toward(at(to), 0, 9)).toList();
  }

  /** Where a unit stands. */
  public Point at(Location location) {
    return spot(location.province())
        .anchor(location.coast().map(coast -> coast.abbreviation()).orElse("unit"));
  }
}

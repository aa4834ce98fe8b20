package dev.diplomat.report.internal.map;

import dev.diplomat.report.internal.map.MapSource.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Finds room in one province for its unit and its name, clear of its borders and each other. */
final class AnchorFinder {
  private static final double UNIT_RADIUS = 25;
  private static final double CENTER_RADIUS = 13;
  private static final double LABEL_RADIUS = 11;
  private static final double LABEL_HALF_LENGTH = 12;

  private record Disc(Coordinate middle, double radius) {}

  private final IndexedPointInAreaLocator area;
  private final IndexedFacetDistance border;
  private final List<Disc> taken = new ArrayList<>();
  private final List<String> anchors = new ArrayList<>();

  AnchorFinder(Geometry province) {
    area = new IndexedPointInAreaLocator(province);
    border = new IndexedFacetDistance(province);
  }

  /** The province's anchors, each as {@code key=x,y}. */
  String anchors(Entry place) {
    place.points("center").forEach(point -> take("center", point, CENTER_RADIUS));
    for (String coast : List.of("NC", "EC", "SC")) {
      place.points(coast).forEach(point -> take(coast, point, UNIT_RADIUS));
    }
    Coordinate unit = best(place.points().get(0), 16, this::unitFit);
    take("unit", unit, UNIT_RADIUS + 4);
    List<Coordinate> given = place.points("label");
    Coordinate below = new Coordinate(unit.x, unit.y + UNIT_RADIUS + LABEL_RADIUS);
    take("label", given.isEmpty() ? best(below, 90, this::labelFit) : given.get(0), LABEL_RADIUS);
    return String.join(" ", anchors);
  }

  private void take(String key, Coordinate point, double radius) {
    taken.add(new Disc(point, radius));
    anchors.add(key + "=" + Math.round(point.x) + "," + Math.round(point.y));
  }

  /** Nought where a unit fits. */
  private double unitFit(Coordinate middle) {
    return Math.min(0, room(middle) - UNIT_RADIUS) + 2 * Math.min(0, gap(middle) - UNIT_RADIUS);
  }

  /** Nought where a name fits. To lie under a unit is far worse than to cross a border. */
  private double labelFit(Coordinate middle) {
    double fit = 0;
    for (int side = -1; side <= 1; side++) {
      Coordinate part = new Coordinate(middle.x + side * LABEL_HALF_LENGTH, middle.y);
      fit += Math.min(0, room(part) - LABEL_RADIUS - 2) + 4 * Math.min(0, gap(part) - LABEL_RADIUS);
    }
    return fit;
  }

  private static Coordinate best(Coordinate wish, int reach, ToDoubleFunction<Coordinate> fit) {
    Coordinate best = wish;
    double bestScore = fit.applyAsDouble(wish);
    int step = reach / 30 + 1;
    for (int dx = -reach; dx <= reach; dx += step) {
      for (int dy = -reach; dy <= reach; dy += step) {
        Coordinate point = new Coordinate(Math.rint(wish.x) + dx, Math.rint(wish.y) + dy);
        double cost = 0.05 * point.distance(wish);
        double score = -cost > bestScore ? fit.applyAsDouble(point) - cost : -cost;
        if (score > bestScore) {
          bestScore = score;
          best = point;
        }
      }
    }
    return best;
  }

  /** How far inside the province a point lies; negative outside. */
  private double room(Coordinate point) {
    double distance = border.distance(MapDrafter.SHAPES.createPoint(point));
    return area.locate(point) == Location.EXTERIOR ? -distance : distance;
  }

  private double gap(Coordinate point) {
    double gap = Double.POSITIVE_INFINITY;
    for (Disc disc : taken) {
      gap = Math.min(gap, disc.middle().distance(point) - disc.radius());
    }
    return gap;
  }
}

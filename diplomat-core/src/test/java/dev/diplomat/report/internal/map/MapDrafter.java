package dev.diplomat.report.internal.map;

import dev.diplomat.report.internal.map.MapSource.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Drafts standard.geometry: cuts the land and the water along our borders, and gives each piece to
 * the province whose place lies in it. Neighbours get the same points along their border.
 */
final class MapDrafter {
  static final GeometryFactory SHAPES = new GeometryFactory();

  /** Inlets narrower than twice this are closed, since their shores would be drawn as a blot. */
  private static final double INLET = 1.6;

  private static final double SMALLEST_ISLAND = 170;
  private static final double SMALLEST_LAKE = 250;

  private final MapSource source = new MapSource();
  private final Geometry frame =
      SHAPES.toGeometry(new Envelope(0, Projection.WIDTH, 0, Projection.HEIGHT));
  private final Geometry land = land();

  MapDrafter() throws IOException, ParseException {}

  /** The text of standard.geometry. */
  String draft() {
    Map<String, List<Geometry>> provinces = new TreeMap<>();
    List<Geometry> impassable = new ArrayList<>();
    List<Geometry> lakes = new ArrayList<>();
    for (Geometry piece : pieces()) {
      List<String> owners =
          source.entries("place").stream().filter(p -> liesIn(p, piece)).map(Entry::name).toList();
      if (owners.size() > 1) {
        throw new IllegalStateException("No border in borders.txt parts " + owners);
      } else if (owners.size() == 1) {
        provinces.computeIfAbsent(owners.get(0), id -> new ArrayList<>()).add(piece);
      } else {
        (land.contains(piece.getInteriorPoint()) ? impassable : lakes).add(piece);
      }
    }
    StringBuilder out = new StringBuilder();
    out.append("# Drafted from borders.txt and a Natural Earth coastline: see docs/replay.md.\n");
    out.append("size " + Projection.WIDTH + " " + Projection.HEIGHT + "\n");
    out.append("impassable " + outline(impassable) + "\n");
    out.append("lakes " + outline(lakes) + "\n");
    out.append("canals ");
    source.entries("canal").forEach(canal -> out.append(path(curve(canal.points(), 1))));
    out.append('\n');
    for (Entry route : source.entries("route")) {
      out.append("route " + route.name());
      route
          .points()
          .forEach(bend -> out.append(" " + Math.round(bend.x) + "," + Math.round(bend.y)));
      out.append('\n');
    }
    for (Entry place : source.entries("place")) {
      List<Geometry> pieces = provinces.get(place.name());
      String anchors = new AnchorFinder(SHAPES.buildGeometry(pieces)).anchors(place);
      out.append("province " + place.name() + " " + anchors + " " + outline(pieces) + "\n");
    }
    return out.toString();
  }

  private static boolean liesIn(Entry place, Geometry piece) {
    List<Coordinate> points = new ArrayList<>(place.points());
    points.addAll(place.points("isle"));
    return points.stream()
        .anyMatch(
            p -> piece.getEnvelopeInternal().contains(p) && piece.contains(SHAPES.createPoint(p)));
  }

  private Geometry land() throws IOException, ParseException {
    List<Geometry> parts = source.land();
    source.entries("fill").forEach(fill -> parts.add(polygon(fill)));
    Geometry all = OverlayNGRobust.union(parts).intersection(frame.buffer(20));
    all = all.buffer(INLET, 2).buffer(-INLET - 0.8, 2).buffer(0.8, 2);
    for (Entry flood : source.entries("flood")) {
      all = all.difference(polygon(flood));
    }
    List<Geometry> kept = new ArrayList<>();
    for (int i = 0; i < all.getNumGeometries(); i++) {
      Polygon part = (Polygon) all.getGeometryN(i);
      Geometry solid = SHAPES.createPolygon(part.getExteriorRing());
      for (int hole = 0; hole < part.getNumInteriorRing(); hole++) {
        Geometry lake = SHAPES.createPolygon(part.getInteriorRingN(hole));
        solid = lake.getArea() < SMALLEST_LAKE ? solid : solid.difference(lake);
      }
      if (solid.getArea() >= SMALLEST_ISLAND) {
        kept.add(solid);
      }
    }
    return TopologyPreservingSimplifier.simplify(SHAPES.buildGeometry(kept), 0.7)
        .intersection(frame);
  }

  private List<Geometry> pieces() {
    // Each border overshoots the coast a little, so that the two are sure to cross.
    Geometry ashore = land.buffer(1.5, 1);
    Geometry afloat = frame.difference(land).buffer(1.5, 1);
    List<Geometry> lines = new ArrayList<>(List.of(frame.getBoundary(), land.getBoundary()));
    for (Entry border : source.entries("land")) {
      lines.add(line(meander(border)).intersection(ashore));
    }
    for (Entry border : source.entries("sea")) {
      lines.add(line(curve(border.points(), 3)).intersection(afloat));
    }
    Geometry network = LinearComponentExtracter.getGeometry(SHAPES.buildGeometry(lines));
    Polygonizer polygonizer = new Polygonizer();
    polygonizer.add(UnaryUnionNG.union(network, new PrecisionModel(1)));
    Geometry faces = polygonizer.getGeometry().norm();
    List<Geometry> pieces = new ArrayList<>();
    for (int i = 0; i < faces.getNumGeometries(); i++) {
      pieces.add(faces.getGeometryN(i));
    }
    return pieces;
  }

  /** A land border wanders like a river, and in the same way at every drafting. */
  private static List<Coordinate> meander(Entry border) {
    Random random = new Random(border.name().hashCode());
    List<Coordinate> points = new ArrayList<>(border.points());
    for (int i = 0; i + 1 < points.size(); ) {
      Coordinate from = points.get(i);
      Coordinate to = points.get(i + 1);
      if (from.distance(to) < 18) {
        i++;
        continue;
      }
      double bend = (random.nextDouble() - 0.5) * Math.min(0.4, 22 / from.distance(to));
      double x = (from.x + to.x) / 2 + bend * (to.y - from.y);
      double y = (from.y + to.y) / 2 - bend * (to.x - from.x);
      points.add(i + 1, new Coordinate(x, y));
    }
    return curve(points, 1);
  }

  /** Cuts the corners of a line, and keeps its ends. */
  private static List<Coordinate> curve(List<Coordinate> points, int rounds) {
    if (rounds == 0) {
      return points;
    }
    List<Coordinate> cut = new ArrayList<>(List.of(points.get(0)));
    for (int i = 1; i + 1 < points.size(); i++) {
      Coordinate corner = points.get(i);
      for (Coordinate side : List.of(points.get(i - 1), points.get(i + 1))) {
        cut.add(new Coordinate(0.75 * corner.x + 0.25 * side.x, 0.75 * corner.y + 0.25 * side.y));
      }
    }
    cut.add(points.get(points.size() - 1));
    return curve(cut, rounds - 1);
  }

  private static Geometry line(List<Coordinate> points) {
    return SHAPES.createLineString(points.toArray(Coordinate[]::new));
  }

  private static Geometry polygon(Entry outline) {
    List<Coordinate> ring = new ArrayList<>(outline.points());
    ring.add(ring.get(0));
    return SHAPES.createPolygon(ring.toArray(Coordinate[]::new));
  }

  private static String outline(List<Geometry> pieces) {
    StringBuilder out = new StringBuilder();
    for (Geometry piece : pieces) {
      Geometry rings = piece.getBoundary();
      for (int i = 0; i < rings.getNumGeometries(); i++) {
        List<Coordinate> ring = List.of(rings.getGeometryN(i).getCoordinates());
        out.append(path(ring.subList(0, ring.size() - 1))).append('z');
      }
    }
    return out.toString();
  }

  /** SVG path data in whole steps, with no spaces. */
  private static String path(List<Coordinate> points) {
    StringBuilder out = new StringBuilder();
    long x = 0;
    long y = 0;
    for (int i = 0; i < points.size(); i++) {
      long dx = Math.round(points.get(i).x) - x;
      long dy = Math.round(points.get(i).y) - y;
      out.append(i == 0 ? "M" : i == 1 ? "l" : dx < 0 ? "" : ",").append(dx);
      out.append(dy < 0 ? "" : ",").append(dy);
      x += dx;
      y += dy;
    }
    return out.toString();
  }
}

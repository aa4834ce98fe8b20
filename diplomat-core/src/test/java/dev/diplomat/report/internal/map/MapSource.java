package dev.diplomat.report.internal.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Reads borders.txt and coast.wkt, and projects their points. */
final class MapSource {
  /** One line of borders.txt, whose head explains the kinds. */
  record Entry(String kind, String name, List<String> words) {
    /** The points that carry no key. */
    List<Coordinate> points() {
      return words.stream().filter(word -> !word.contains("=")).map(Entry::point).toList();
    }

    /** The points given as {@code key=point}. */
    List<Coordinate> points(String key) {
      return words.stream()
          .filter(word -> word.startsWith(key + "="))
          .map(word -> point(word.substring(key.length() + 1)))
          .toList();
    }

    private static Coordinate point(String text) {
      String[] degrees = text.split(",", -1);
      return Projection.project(Double.parseDouble(degrees[0]), Double.parseDouble(degrees[1]));
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  MapSource() throws IOException {
    for (String line : read("borders.txt").lines().filter(line -> !line.isBlank()).toList()) {
      List<String> words = Arrays.asList(line.trim().split(" +", -1));
      entries.add(new Entry(words.get(0), words.get(1), words.subList(2, words.size())));
    }
  }

  List<Entry> entries(String kind) {
    return entries.stream().filter(entry -> entry.kind().equals(kind)).toList();
  }

  /** The continents and islands. */
  List<Geometry> land() throws IOException, ParseException {
    List<Geometry> land = new ArrayList<>();
    for (String text : read("coast.wkt").split("\n(?=POLYGON)", -1)) {
      Geometry shape = Densifier.densify(new WKTReader().read(text), 1);
      for (Coordinate point : shape.getCoordinates()) {
        point.setCoordinate(Projection.project(point.x, point.y));
      }
      shape.geometryChanged();
      land.add(GeometryFixer.fix(shape));
    }
    return land;
  }

  private static String read(String name) throws IOException {
    try (InputStream in = MapSource.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .collect(Collectors.joining("\n"));
    }
  }
}

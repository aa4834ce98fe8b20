package dev.diplomat.report.internal.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Holds the shipped map against the rules. Lengths are in a picture 2,000 wide. */
class GeometryTest {
  private static final Board BOARD = Board.standard();
  private static final Layout MAP = Layout.of(BOARD);
  private static final Map<Province, Geometry> SHAPES = new TreeMap<>();

  @BeforeAll
  static void readOutlines() {
    BOARD.provinces().forEach(p -> SHAPES.put(p, shape(MAP.spot(p).outline())));
  }

  @Test
  void neighboursShareABorderLongEnoughToSee() {
    SHAPES.forEach(
        (province, shape) -> {
          for (Province neighbor : BOARD.neighbors(province)) {
            assertThat(shape.intersection(SHAPES.get(neighbor)).getLength())
                .as("the border of %s and %s", province, neighbor)
                .isGreaterThan(25);
          }
        });
  }

  @Test
  void allOtherProvincesLieVisiblyApart() {
    SHAPES.forEach(
        (province, shape) -> {
          IndexedFacetDistance edge = new IndexedFacetDistance(shape);
          for (Province other : BOARD.provinces()) {
            if (other.compareTo(province) > 0 && !BOARD.neighbors(province).contains(other)) {
              assertThat(edge.distance(SHAPES.get(other)))
                  .as("the gap between %s and %s", province, other)
                  .isGreaterThan(10);
            }
          }
        });
  }

  @Test
  void thePiecesFillThePictureWithoutOverlapping() {
    List<Geometry> pieces = new ArrayList<>(SHAPES.values());
    pieces.add(shape(MAP.scenery().get("impassable")));
    pieces.add(shape(MAP.scenery().get("lakes")));
    double picture = MAP.width() * MAP.height();

    assertThat(pieces.stream().mapToDouble(Geometry::getArea).sum()).isEqualTo(picture);
    assertThat(OverlayNGRobust.union(pieces).getArea()).isEqualTo(picture);
  }

  @Test
  void everyAnchorLiesInItsProvince() {
    for (Province province : BOARD.provinces()) {
      List<String> needed = new ArrayList<>(List.of("unit", "label"));
      BOARD.coasts(province).forEach(coast -> needed.add(coast.abbreviation()));
      if (BOARD.isCenter(province)) {
        needed.add("center");
      }
      Map<String, Point> anchors = MAP.spot(province).anchors();
      assertThat(anchors).as(province.id()).containsOnlyKeys(needed);
      anchors.forEach(
          (name, at) ->
              assertThat(SHAPES.get(province).contains(point(at)))
                  .as("the %s of %s", name, province)
                  .isTrue());
    }
  }

  @Test
  void aFleetOnASplitCoastStandsBesideThatCoastsWater() {
    for (Province province : BOARD.provinces()) {
      for (var coast : BOARD.coasts(province)) {
        Location location = Location.of(province, coast);
        Geometry fleet = point(MAP.at(location));
        Province nearestSea =
            BOARD.provinces().stream()
                .filter(other -> BOARD.terrain(other) == Terrain.SEA)
                .min(Comparator.comparingDouble(sea -> SHAPES.get(sea).distance(fleet)))
                .orElseThrow();

        assertThat(BOARD.neighbors(UnitType.FLEET, location)).contains(Location.of(nearestSea));
        assertThat(SHAPES.get(nearestSea).distance(fleet)).as("%s", location).isLessThan(45);
      }
    }
  }

  @Test
  void noTwoUnitsOverlap() {
    List<Location> places = new ArrayList<>();
    for (UnitType type : UnitType.values()) {
      BOARD.provinces().forEach(province -> places.addAll(BOARD.locations(type, province)));
    }
    for (Location one : places) {
      assertThat(places)
          .filteredOn(other -> MAP.at(one).distance(MAP.at(other)) < 62)
          .allMatch(other -> other.province().equals(one.province()), "lies in " + one);
    }
  }

  @Test
  void theShippedMapIsWhatItsSourceDrafts() throws Exception {
    String drafted = new MapDrafter().draft();
    Path fresh = Files.writeString(Path.of("target", "standard.geometry"), drafted);

    assertThat(drafted.equals(Markup.resource("standard.geometry")))
        .as("borders.txt has changed: copy %s over the one in src/main", fresh.toAbsolutePath())
        .isTrue();
  }

  private static Geometry point(Point at) {
    return MapDrafter.SHAPES.createPoint(new Coordinate(at.x(), at.y()));
  }

  /** What a browser fills for path data of relative lines, by the even-odd rule. */
  private static Geometry shape(String path) {
    Geometry shape = MapDrafter.SHAPES.createPolygon();
    for (String ring : path.split("z", -1)) {
      int[] steps =
          Pattern.compile("-?\\d+")
              .matcher(ring)
              .results()
              .mapToInt(step -> Integer.parseInt(step.group()))
              .toArray();
      List<Coordinate> corners = new ArrayList<>();
      Coordinate at = new Coordinate(0, 0);
      for (int i = 0; i < steps.length; i += 2) {
        at = new Coordinate(at.x + steps[i], at.y + steps[i + 1]);
        corners.add(at);
      }
      if (!corners.isEmpty()) {
        corners.add(corners.get(0));
        shape =
            shape.symDifference(
                MapDrafter.SHAPES.createPolygon(corners.toArray(Coordinate[]::new)));
      }
    }
    return shape;
  }
}

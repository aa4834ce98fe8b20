package dev.diplomat.report.internal.map;

import org.locationtech.jts.geom.Coordinate;

/**
 * From degrees to the picture: an azimuthal projection, seen through a lens that enlarges the
 * crowded middle of the board at the cost of its empty edges.
 */
final class Projection {
  private static final double EARTH_KM = 6371;
  private static final double ORIGIN_EAST = 13;
  private static final double ORIGIN_NORTH = StrictMath.toRadians(48);

  // The frame, in kilometres from the origin.
  private static final double WEST = -2180;
  private static final double EAST = 2700;
  private static final double SOUTH = -1510;
  private static final double NORTH = 2830;

  static final int WIDTH = 2000;
  private static final double SCALE = WIDTH / (lensX(EAST) - lensX(WEST));
  static final int HEIGHT = (int) (SCALE * (lensY(NORTH) - lensY(SOUTH)));

  private Projection() {}

  static Coordinate project(double east, double north) {
    Coordinate point = throughLens(east, north);
    // Britain and southern Italy are too narrow for the units that stand in them.
    swell(point, throughLens(-3.4, 54.8), 0.5, 0.25, 150);
    swell(point, throughLens(14.4, 41.6), 0.28, 0.28, 120);
    return point;
  }

  private static void swell(Coordinate point, Coordinate at, double x, double y, double reach) {
    double far = point.distance(at) / reach;
    double share = StrictMath.exp(-far * far / 2);
    point.x += (point.x - at.x) * x * share;
    point.y += (point.y - at.y) * y * share;
  }

  private static Coordinate throughLens(double east, double north) {
    double longitude = StrictMath.toRadians(east - ORIGIN_EAST);
    double sin = StrictMath.sin(StrictMath.toRadians(north));
    double cos = StrictMath.cos(StrictMath.toRadians(north));
    double originSin = StrictMath.sin(ORIGIN_NORTH);
    double originCos = StrictMath.cos(ORIGIN_NORTH);
    double along = cos * StrictMath.cos(longitude);
    double radius = EARTH_KM * StrictMath.sqrt(2 / (1 + originSin * sin + originCos * along));
    double x = radius * cos * StrictMath.sin(longitude);
    double y = radius * (originCos * sin - originSin * along);
    return new Coordinate(SCALE * (lensX(x) - lensX(WEST)), SCALE * (lensY(NORTH) - lensY(y)));
  }

  private static double lensX(double km) {
    return lens(km + 200, 1650);
  }

  private static double lensY(double km) {
    return lens(km, km > 0 ? 1250 : 2600);
  }

  /** True to scale near zero, and ever smaller beyond {@code reach}. */
  private static double lens(double km, double reach) {
    double t = km / reach;
    return reach * StrictMath.log(t + StrictMath.sqrt(t * t + 1));
  }
}

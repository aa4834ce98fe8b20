package dev.diplomat.report.internal.map;

/** A place in the picture, whose y runs downwards. It prints as SVG wants it, in whole units. */
public record Point(double x, double y) {
  Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }

  public double distance(Point other) {
    return StrictMath.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  /** The point at a share of the way to another. */
  Point between(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }

  /** The point reached by facing a target, and going ahead and then to the right. */
  Point toward(Point target, double ahead, double right) {
    double length = distance(target);
    double alongX = length == 0 ? 1 : (target.x - x) / length;
    double alongY = length == 0 ? 0 : (target.y - y) / length;
    return plus(alongX * ahead - alongY * right, alongY * ahead + alongX * right);
  }

  @Override
  public String toString() {
    return Math.round(x) + "," + Math.round(y);
  }
}

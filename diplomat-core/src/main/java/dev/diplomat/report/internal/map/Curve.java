package dev.diplomat.report.internal.map;

import java.util.ArrayList;
import java.util.List;

/** The line of an order: a smooth chain of parabolas from one point to another. */
public final class Curve {
  private static final int SAMPLES_AN_ARC = 16;

  /** The start, and then for each arc its control point and its end. */
  private final List<Point> points;

  private Curve(List<Point> points) {
    this.points = points;
  }

  /**
   * A curve that is pulled towards each of some bends in turn. It leaves a gap at each end, for the
   * units that stand there.
   */
  public static Curve of(Point from, double fromGap, List<Point> bends, Point to, double toGap) {
    List<Point> points = new ArrayList<>(List.of(from.toward(bends.get(0), fromGap, 0)));
    for (int i = 0; i < bends.size(); i++) {
      Point bend = bends.get(i);
      points.add(bend);
      boolean last = i == bends.size() - 1;
      points.add(last ? to.toward(bend, toGap, 0) : bend.between(bends.get(i + 1), 0.5));
    }
    return new Curve(points);
  }

  /** A curve that bows to its right, so that it parts from the one that comes the other way. */
  public static Curve bowed(Point from, double fromGap, Point to, double toGap, double bow) {
    double length = from.distance(to);
    double squeeze = Math.min(1, 0.62 * length / Math.max(1, fromGap + toGap));
    Point bend = from.toward(to, (length + squeeze * (fromGap - toGap)) / 2, bow);
    return of(from, squeeze * fromGap, List.of(bend), to, squeeze * toGap);
  }

  public Point end() {
    return points.get(points.size() - 1);
  }

  /** Where the curve comes from as it reaches its end. */
  Point approach() {
    return points.get(points.size() - 2);
  }

  /** The same curve, ending a little sooner. */
  Curve shortened(double length) {
    List<Point> shorter = new ArrayList<>(points);
    double step = Math.min(length, end().distance(approach()));
    shorter.set(points.size() - 1, end().toward(approach(), step, 0));
    return new Curve(shorter);
  }

  /** The point of the curve that lies nearest to a distance from its end. */
  public Point before(double distance) {
    List<Point> samples = samples();
    int index = samples.size() - 1;
    while (index > samples.size() * 0.2 && samples.get(index).distance(end()) < distance) {
      index--;
    }
    return samples.get(index);
  }

  List<Point> samples() {
    List<Point> samples = new ArrayList<>(List.of(points.get(0)));
    for (int arc = 1; arc < points.size(); arc += 2) {
      Point control = points.get(arc);
      for (int step = 1; step <= SAMPLES_AN_ARC; step++) {
        double share = (double) step / SAMPLES_AN_ARC;
        Point leaving = points.get(arc - 1).between(control, share);
        samples.add(leaving.between(control.between(points.get(arc + 1), share), share));
      }
    }
    return samples;
  }

  /** The curve as SVG path data. */
  @Override
  public String toString() {
    StringBuilder path = new StringBuilder("M" + points.get(0));
    for (int arc = 1; arc < points.size(); arc += 2) {
      path.append('Q').append(points.get(arc)).append(' ').append(points.get(arc + 1));
    }
    return path.toString();
  }
}

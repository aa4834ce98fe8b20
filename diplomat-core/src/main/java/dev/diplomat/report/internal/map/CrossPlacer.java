package dev.diplomat.report.internal.map;

import java.util.ArrayList;
import java.util.List;

/** Finds a place for the cross of a failed order, where it cannot be taken for another order's. */
final class CrossPlacer {
  /** From the middle of an arrowhead, a unit or another cross. */
  private static final double ROOM = 34;

  private static final double ROOM_FROM_LINES = 16;

  private final List<Point> marks = new ArrayList<>();
  private final List<List<Point>> lines = new ArrayList<>();

  void avoid(Point mark) {
    marks.add(mark);
  }

  void avoid(List<Point> line) {
    lines.add(line);
  }

  /** The point of a line that has most room, and of several such the nearest to the one wanted. */
  Point place(List<Point> line, Point wanted) {
    List<Point> otherLines =
        lines.stream().filter(other -> !other.equals(line)).flatMap(List::stream).toList();
    Point best = wanted;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (Point point : line) {
      double score =
          3 * room(point, marks, ROOM)
              + room(point, otherLines, ROOM_FROM_LINES)
              - point.distance(wanted) / 20;
      if (score > bestScore) {
        best = point;
        bestScore = score;
      }
    }
    marks.add(best);
    return best;
  }

  private static double room(Point point, List<Point> others, double enough) {
    double room = enough;
    for (Point other : others) {
      room = Math.min(room, point.distance(other));
    }
    return room;
  }
}

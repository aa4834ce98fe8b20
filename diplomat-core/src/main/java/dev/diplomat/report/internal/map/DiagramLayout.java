package dev.diplomat.report.internal.map;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.UnitType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Lays out a board that we have no map of: a disc for each province and a line for each border,
 * placed so that distances in the picture follow the number of moves between provinces.
 */
final class DiagramLayout {
  private static final int RADIUS = 54;
  private static final double BORDER_LENGTH = 235;
  private static final double LEAST_DISTANCE = 2 * RADIUS + 64;
  private static final int MARGIN = RADIUS + 70;
  private static final int LEAST_SIZE = 900;
  private static final int ROUNDS = 40;
  private static final int ATTEMPTS = 4;

  private final Board board;
  private final List<Province> provinces;
  private final int[][] moves;

  DiagramLayout(Board board) {
    this.board = board;
    provinces = board.provinces();
    int[][] neighbors =
        provinces.stream()
            .map(p -> board.neighbors(p).stream().mapToInt(provinces::indexOf).toArray())
            .toArray(int[][]::new);
    moves = new int[provinces.size()][];
    Arrays.setAll(moves, from -> movesFrom(from, neighbors));
  }

  Layout layout() {
    Random random = new Random(1);
    Point[] points = settle(random);
    for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
      Point[] other = settle(random);
      points = stress(other) < stress(points) ? other : points;
    }
    spread(points);
    layFlat(points);
    var xs = Arrays.stream(points).mapToDouble(Point::x).summaryStatistics();
    var ys = Arrays.stream(points).mapToDouble(Point::y).summaryStatistics();
    int width = (int) Math.max(LEAST_SIZE, xs.getMax() - xs.getMin() + 2 * MARGIN);
    int height = (int) Math.max(LEAST_SIZE, ys.getMax() - ys.getMin() + 2 * MARGIN);
    double right = (width - xs.getMax() - xs.getMin()) / 2;
    double down = (height - ys.getMax() - ys.getMin()) / 2;
    Map<Province, Layout.Spot> spots = new TreeMap<>();
    for (int i = 0; i < points.length; i++) {
      points[i] = points[i].plus(right, down);
      spots.put(provinces.get(i), spot(points[i]));
    }
    return new Layout(width, height, borders(points), spots, Map.of());
  }

  /** A province that cannot be reached counts as one move beyond the farthest that can. */
  private static int[] movesFrom(int start, int[][] neighbors) {
    int[] moves = new int[neighbors.length];
    Arrays.fill(moves, -1);
    moves[start] = 0;
    int farthest = 1;
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int from = queue.remove();
      for (int next : neighbors[from]) {
        if (moves[next] < 0) {
          farthest = moves[next] = moves[from] + 1;
          queue.add(next);
        }
      }
    }
    int beyond = farthest + 1;
    return Arrays.stream(moves).map(count -> count < 0 ? beyond : count).toArray();
  }

  /** From a random start, pulls each pair towards its due distance, ever more gently. */
  private Point[] settle(Random random) {
    Point[] points = new Point[moves.length];
    Arrays.setAll(points, i -> new Point(random.nextInt(1000), random.nextInt(1000)));
    for (int round = 0; round < ROUNDS; round++) {
      double force = 100 * StrictMath.pow(0.0005, round / (ROUNDS - 1.0));
      for (int pull = 0; pull < points.length * points.length; pull++) {
        int a = random.nextInt(points.length);
        int b = random.nextInt(points.length);
        if (a != b) {
          double share = Math.min(1, force / (moves[a][b] * moves[a][b]));
          pull(points, a, b, BORDER_LENGTH * moves[a][b], share);
        }
      }
    }
    return points;
  }

  private double stress(Point[] points) {
    double stress = 0;
    for (int a = 0; a < points.length; a++) {
      for (int b = 0; b < a; b++) {
        double error = points[a].distance(points[b]) / (BORDER_LENGTH * moves[a][b]) - 1;
        stress += error * error;
      }
    }
    return stress;
  }

  /** Pushes apart the discs that lie too close. */
  private static void spread(Point[] points) {
    boolean crowded = true;
    for (int round = 0; crowded && round < 500; round++) {
      crowded = false;
      for (int a = 0; a < points.length; a++) {
        for (int b = 0; b < a; b++) {
          if (points[a].distance(points[b]) < LEAST_DISTANCE) {
            pull(points, a, b, LEAST_DISTANCE + 4, 1);
            crowded = true;
          }
        }
      }
    }
  }

  /** Turns the picture so that its longest axis runs across, as a screen's does. */
  private static void layFlat(Point[] points) {
    double middleX = Arrays.stream(points).mapToDouble(Point::x).sum() / points.length;
    double middleY = Arrays.stream(points).mapToDouble(Point::y).sum() / points.length;
    Point[] offsets =
        Arrays.stream(points).map(p -> p.plus(-middleX, -middleY)).toArray(Point[]::new);
    double slant = Arrays.stream(offsets).mapToDouble(p -> 2 * p.x() * p.y()).sum();
    double breadth = Arrays.stream(offsets).mapToDouble(p -> p.x() * p.x() - p.y() * p.y()).sum();
    double angle = -StrictMath.atan2(slant, breadth) / 2;
    Point axis = new Point(StrictMath.cos(angle), StrictMath.sin(angle));
    Arrays.setAll(points, i -> new Point(0, 0).toward(axis, offsets[i].x(), offsets[i].y()));
  }

  private static void pull(Point[] points, int a, int b, double distance, double share) {
    double step = share * (points[a].distance(points[b]) - distance) / 2;
    Point moved = points[a].toward(points[b], step, 0);
    points[b] = points[b].plus(points[a].x() - moved.x(), points[a].y() - moved.y());
    points[a] = moved;
  }

  private static Layout.Spot spot(Point middle) {
    return new Layout.Spot(
        Symbols.ring(middle, RADIUS),
        Map.of(
            "unit", middle.plus(0, -12),
            "label", middle.plus(0, 29),
            "center", middle.plus(-0.72 * RADIUS, -0.72 * RADIUS)));
  }

  private Map<String, String> borders(Point[] points) {
    Map<String, String> lines = new TreeMap<>();
    for (int a = 0; a < points.length; a++) {
      for (int b = 0; b < a; b++) {
        if (moves[a][b] == 1) {
          boolean armies = crosses(UnitType.ARMY, a, b);
          String kind = !armies ? "lanes" : crosses(UnitType.FLEET, a, b) ? "shores" : "roads";
          lines.merge(kind, line(points, a, b).toString(), String::concat);
        }
      }
    }
    return lines;
  }

  /** The straightest line that passes under no other disc, where it would seem to stop. */
  private static Curve line(Point[] points, int from, int to) {
    Curve best = Curve.bowed(points[from], 0, points[to], 0, 0);
    double bestRoom = room(best, points, from, to);
    for (int step = 1; step <= 16 && bestRoom < RADIUS + 10; step++) {
      Curve bent = Curve.bowed(points[from], 0, points[to], 0, step * (step % 2 == 0 ? 16 : -16));
      double room = room(bent, points, from, to);
      if (room > bestRoom) {
        best = bent;
        bestRoom = room;
      }
    }
    return best;
  }

  private static double room(Curve line, Point[] points, int from, int to) {
    double room = Double.POSITIVE_INFINITY;
    for (Point sample : line.samples()) {
      for (int i = 0; i < points.length; i++) {
        room = i == from || i == to ? room : Math.min(room, sample.distance(points[i]));
      }
    }
    return room;
  }

  private boolean crosses(UnitType type, int from, int to) {
    return board.locations(type, provinces.get(from)).stream()
        .flatMap(location -> board.neighbors(type, location).stream())
        .anyMatch(location -> location.province().equals(provinces.get(to)));
  }
}

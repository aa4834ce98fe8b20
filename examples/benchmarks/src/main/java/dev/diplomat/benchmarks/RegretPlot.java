package dev.diplomat.benchmarks;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Curves of regret against time, as SVG. Time has a logarithmic scale. */
final class RegretPlot {
  /** Okabe and Ito's colours, which the colour-blind tell apart. */
  private static final List<String> COLORS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9");

  private static final int LEFT = 56;
  private static final int RIGHT = 580;
  private static final int TOP = 40;
  private static final int BOTTOM = 280;
  private static final int MOST_ROWS = 6;

  record Point(double millis, double regret, double error) {}

  private final Map<String, List<Point>> curves;
  private final StringBuilder svg = new StringBuilder();
  private final int firstDecade;
  private final int lastDecade;
  private final double rowHeight;
  private final int firstRow;
  private final int lastRow;

  /** The keys are Java names, so they need no escaping. */
  RegretPlot(Map<String, List<Point>> curves) {
    this.curves = curves;
    List<Point> all = curves.values().stream().flatMap(List::stream).toList();
    var decades = all.stream().mapToDouble(it -> Math.log10(it.millis)).summaryStatistics();
    firstDecade = (int) Math.floor(decades.getMin());
    lastDecade = (int) Math.floor(decades.getMax()) + 1;
    double low = all.stream().mapToDouble(it -> it.regret - it.error).reduce(0, Math::min);
    double high = all.stream().mapToDouble(it -> it.regret + it.error).reduce(0.01, Math::max);
    rowHeight = roundUp((high - low) / MOST_ROWS);
    firstRow = (int) Math.floor(low / rowHeight);
    lastRow = (int) Math.ceil(high / rowHeight);
  }

  /** To 1, 2 or 5 times a power of ten. */
  private static double roundUp(double value) {
    double unit = Math.pow(10, Math.floor(Math.log10(value)));
    return unit * (value <= 2 * unit ? 2 : value <= 5 * unit ? 5 : 10);
  }

  String toSvg() {
    svg.setLength(0);
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 330' font-family='sans-serif' font-size='13'>");
    add("<rect width='600' height='330' fill='#fff'/>");
    add(
        "<text x='%d' y='22' font-weight='bold'>Regret in centres, with one standard error</text>",
        LEFT);
    drawAxes();
    int number = 0;
    for (Map.Entry<String, List<Point>> curve : curves.entrySet()) {
      drawCurve(curve.getKey(), curve.getValue(), number++);
    }
    add("</svg>");
    return svg.toString();
  }

  private void drawAxes() {
    for (int row = firstRow; row <= lastRow; row++) {
      double y = y(row * rowHeight);
      add("<path d='M%d %.1fH%d' stroke='#ddd'/>", LEFT, y, RIGHT);
      add("<text x='%d' y='%.1f' text-anchor='end'>%.3f</text>", LEFT - 6, y + 4, row * rowHeight);
    }
    for (int decade = firstDecade; decade <= lastDecade; decade++) {
      double x = x(Math.pow(10, decade));
      String label = BigDecimal.ONE.scaleByPowerOfTen(decade).toPlainString();
      add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x, TOP, BOTTOM);
      add("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x, BOTTOM + 18, label);
    }
    add(
        "<text x='%d' y='320' text-anchor='middle'>Milliseconds for one search</text>",
        (LEFT + RIGHT) / 2);
  }

  private void drawCurve(String name, List<Point> points, int number) {
    String color = COLORS.get(number % COLORS.size());
    String line =
        points.stream()
            .sorted(Comparator.comparingDouble(Point::millis))
            .map(it -> String.format(Locale.ROOT, "%.1f,%.1f", x(it.millis), y(it.regret)))
            .collect(joining(" "));
    add("<polyline fill='none' stroke='%s' stroke-width='2' points='%s'/>", color, line);
    for (Point point : points) {
      double x = x(point.millis);
      double top = y(point.regret + point.error);
      add("<path d='M%.1f %.1fV%.1f' stroke='%s'/>", x, top, y(point.regret - point.error), color);
      add("<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>", x, y(point.regret), color);
    }
    int y = TOP + 18 * (number + 1);
    add("<text x='%d' y='%d' text-anchor='end' fill='%s'>%s</text>", RIGHT - 8, y, color, name);
  }

  private double x(double millis) {
    return LEFT + (RIGHT - LEFT) * (Math.log10(millis) - firstDecade) / (lastDecade - firstDecade);
  }

  private double y(double regret) {
    return BOTTOM - (BOTTOM - TOP) * (regret / rowHeight - firstRow) / (lastRow - firstRow);
  }

  @FormatMethod
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}

package dev.diplomat.report.internal.map;

import dev.diplomat.rules.UnitType;

/** The small shapes of the picture, each drawn about the origin, and the lines of orders. */
public final class Symbols {
  static final String INK = "#1d1b17";
  static final String ALARM = "#d7191c";

  private static final String SHIELD = "M-21-21Q0-28 21-21V2Q20 18 0 27-20 18-21 2z";
  private static final String SHIP =
      "M-33-10Q-18-7 0-7T33-10Q30 11 20 22H-20Q-30 11-33-10zM-12-12V-32Q6-27 16-12z";
  private static final String CROSS = "M-9-9 9 9M9-9-9 9";
  private static final int BURST_RAYS = 12;

  /** How the line of each kind of order is drawn. */
  public enum Line {
    MOVE(9, "none"),
    FAILED_MOVE(4, "none"),
    RETREAT(8, "1 12"),
    SUPPORT(4, "10 14"),
    GUARD(6, "none"),
    CONVOY(5, "1 10");

    final int width;
    final String dashes;

    Line(int width, String dashes) {
      this.width = width;
      this.dashes = dashes;
    }
  }

  private Symbols() {}

  public static Markup unit(UnitType type, PowerStyle power) {
    String body = type == UnitType.ARMY ? SHIELD : SHIP;
    return new Markup()
        .open("g", "stroke-linejoin", "round")
        .leaf("path", "d", body, "stroke", "#fff", "stroke-width", 8)
        .leaf("path", "d", body, "fill", power.color(), "stroke", INK, "stroke-width", 2.5)
        .add(letters(power, type == UnitType.ARMY ? 7 : 16, 24))
        .close();
  }

  public static Markup center(PowerStyle power) {
    return new Markup()
        .leaf("circle", "r", 12.5, "fill", power.color(), "stroke", INK, "stroke-width", 2)
        .add(letters(power, 5, 14));
  }

  public static Markup unownedCenter() {
    return new Markup()
        .leaf("circle", "r", 10, "fill", "#fff", "stroke", INK, "stroke-width", 2)
        .leaf("circle", "r", 4, "fill", INK);
  }

  private static Markup letters(PowerStyle power, int baseline, int size) {
    return new Markup()
        .open("text", "y", baseline, "font-size", size, "font-weight", "bold", "fill", power.ink())
        .text(power.letters())
        .close();
  }

  public static Markup cross() {
    return new Markup()
        .open("g", "stroke-linecap", "round")
        .leaf("path", "d", CROSS, "stroke", "#fff", "stroke-width", 11)
        .leaf("path", "d", CROSS, "stroke", ALARM, "stroke-width", 6)
        .close();
  }

  /** What lies behind a dislodged unit. */
  public static Markup burst() {
    StringBuilder star = new StringBuilder("M");
    for (int corner = 0; corner < 2 * BURST_RAYS; corner++) {
      double angle = corner * Math.PI / BURST_RAYS;
      double radius = corner % 2 == 0 ? 46 : 31;
      star.append(new Point(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)) + " ");
    }
    return new Markup()
        .leaf("path", "d", star + "z", "fill", ALARM, "stroke", "#fff", "stroke-width", 2.5);
  }

  /** What lies behind a unit just built. */
  public static Markup halo() {
    return new Markup()
        .open("g", "stroke", INK)
        .leaf("circle", "r", 38, "fill", "#fffbe0", "stroke-width", 3, "stroke-dasharray", "7 5")
        .leaf("circle", "cx", 28, "cy", -28, "r", 14, "fill", INK)
        .leaf("path", "d", "M19-28h18M28-37v18", "stroke", "#fff", "stroke-width", 4.5)
        .close();
  }

  /** A line in a power's colour, edged so that it shows on any ground. */
  public static Markup line(Object path, Line style, PowerStyle power) {
    return new Markup()
        .open("g", "fill", "none", "stroke-dasharray", style.dashes)
        .leaf("path", "d", path, "stroke", INK, "stroke-width", style.width + 3)
        .leaf("path", "d", path, "stroke", power.color(), "stroke-width", style.width)
        .close();
  }

  /** A line with a head, which is hollow if the move failed. */
  public static Markup arrow(Curve curve, Line style, PowerStyle power) {
    boolean failed = style == Line.FAILED_MOVE;
    int length = failed ? 21 : 27;
    Point tip = curve.end();
    String head =
        "M"
            + tip
            + " "
            + tip.toward(curve.approach(), length, length * 0.55)
            + " "
            + tip.toward(curve.approach(), length, length * -0.55)
            + "z";
    String fill = failed ? "#fff" : power.color();
    return line(curve.shortened(length - 4), style, power)
        .leaf("path", "d", head, "fill", fill, "stroke", INK, "stroke-width", 2);
  }

  /** The end of a support, where it joins the move or the unit that it helps. */
  public static Markup knot(Point at, PowerStyle power) {
    long x = Math.round(at.x());
    long y = Math.round(at.y());
    return new Markup()
        .leaf(
            "circle",
            "cx",
            x,
            "cy",
            y,
            "r",
            9,
            "fill",
            power.color(),
            "stroke",
            INK,
            "stroke-width",
            2.5);
  }

  /** A full circle as path data. */
  public static String ring(Point middle, int radius) {
    String half = "a" + radius + "," + radius + " 0 1 0 ";
    return "M" + middle.plus(-radius, 0) + half + 2 * radius + ",0" + half + -2 * radius + ",0z";
  }
}

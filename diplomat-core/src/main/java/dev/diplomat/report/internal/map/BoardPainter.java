package dev.diplomat.report.internal.map;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Map;

/**
 * Draws one board. A picture is the fixed ground with two layers that change from phase to phase,
 * the owners and the pieces, which the replay page swaps. Attributes do all the styling, so that a
 * picture looks the same in any viewer and leaks no style into a page.
 */
public final class BoardPainter {
  public static final String LAND = "#f6f2e4";
  static final String SEA = "#d3e3ea";
  private static final String BORDER = "#5f5a4c";
  private static final String SEA_BORDER = "#8ba9b8";
  private static final String FONT = "Helvetica, Arial, sans-serif";

  private final Board board;
  private final Layout layout;
  private final Map<Power, PowerStyle> styles;
  private final String prefix;

  public BoardPainter(Board board) {
    this.board = board;
    layout = Layout.of(board);
    styles = PowerStyle.of(board);
    // Pictures of different boards may stand in one page, where ids are shared.
    int shape = (board.powers() + layout.spot(board.provinces().get(0)).outline()).hashCode();
    prefix = "d" + Integer.toString(Math.floorMod(shape, 36 * 36 * 36), 36) + "-";
  }

  public Layout layout() {
    return layout;
  }

  public PowerStyle style(Power power) {
    return requireNonNull(styles.get(power), power.name());
  }

  /** The id under which the picture defines a shape. */
  public String id(String shape) {
    return prefix + shape;
  }

  public String id(Power power, UnitType type) {
    return id(type.abbreviation() + "." + board.powers().indexOf(power));
  }

  /** A whole SVG document. */
  public String picture(String description, Markup owners, Markup pieces) {
    Markup out = new Markup();
    out.open(
        "svg",
        "xmlns",
        "http://www.w3.org/2000/svg",
        "viewBox",
        "0 0 " + layout.width() + " " + layout.height(),
        "role",
        "img",
        "aria-label",
        description,
        "font-family",
        FONT,
        "text-anchor",
        "middle",
        "stroke-linejoin",
        "round");
    define(out);
    String ground = layout.scenery().containsKey("impassable") ? SEA : "#fffdf8";
    out.leaf("rect", "width", layout.width(), "height", layout.height(), "fill", ground);
    scenery(out, "roads", "none", "#a08d66", 4);
    scenery(out, "shores", "none", "#a08d66", 4);
    out.open("g", "stroke-dasharray", "9 8");
    scenery(out, "lanes", "none", "#5b97b8", 3);
    scenery(out, "shores", "none", "#2a6f97", 4);
    out.close();
    provinces(out, true);
    scenery(out, "lakes", SEA, BORDER, 1);
    scenery(out, "impassable", "url(#" + id("hatch") + ")", "#8a8576", 1.5);
    provinces(out, false);
    out.open("g", "class", "owners", "pointer-events", "none").add(owners).close();
    scenery(out, "canals", "none", "#3d7fa6", 4);
    labels(out);
    return out.open("g", "class", "pieces").add(pieces).close().close().toString();
  }

  /** The tint of each owned province, and the mark of each centre. */
  public Markup owners(Position position) {
    Markup tints = new Markup().open("g", "stroke", BORDER, "stroke-width", 1.8);
    Markup marks = new Markup();
    for (Province center : board.centers()) {
      Point at = layout.spot(center).anchor("center");
      position
          .owner(center)
          .ifPresentOrElse(
              owner -> {
                tints.leaf("use", "href", "#" + id(center.id()), "fill", style(owner).tint());
                marks.use(id("C." + board.powers().indexOf(owner)), at);
              },
              () -> marks.use(id("center"), at));
    }
    return tints.close().add(marks);
  }

  /** A unit, with a tooltip. A diagram has one place for all coasts, so there it names its own. */
  public Markup unit(Unit unit, Point at, String remark) {
    String where = board.name(unit.province());
    String name = unit.power().displayName() + ": " + unit + " (" + where + ")" + remark;
    Markup out = new Markup().open("g").title(name).use(id(unit.power(), unit.type()), at);
    unit.location()
        .coast()
        .map(Coast::abbreviation)
        .filter(coast -> !layout.spot(unit.province()).anchors().containsKey(coast))
        .ifPresent(coast -> out.open("g", "font-size", 17).label(at.plus(32, -12), coast).close());
    return out.close();
  }

  private void define(Markup out) {
    out.open("defs");
    out.open(
        "pattern", "id", id("hatch"), "width", 10, "height", 10, "patternUnits", "userSpaceOnUse");
    out.leaf("rect", "width", 10, "height", 10, "fill", "#e2dfd3");
    out.leaf("path", "d", "M-1,1l2-2M0,10 10,0M9,11l2-2", "stroke", "#b3ae9e", "stroke-width", 1.5);
    out.close();
    for (Province province : board.provinces()) {
      String outline = layout.spot(province).outline();
      out.leaf("path", "id", id(province.id()), "fill-rule", "evenodd", "d", outline);
    }
    for (Power power : board.powers()) {
      for (UnitType type : UnitType.values()) {
        out.open("g", "id", id(power, type)).add(Symbols.unit(type, style(power))).close();
      }
      String center = id("C." + board.powers().indexOf(power));
      out.open("g", "id", center).add(Symbols.center(style(power))).close();
    }
    out.open("g", "id", id("center")).add(Symbols.unownedCenter()).close();
    out.open("g", "id", id("cross")).add(Symbols.cross()).close();
    out.open("g", "id", id("burst")).add(Symbols.burst()).close();
    out.open("g", "id", id("halo")).add(Symbols.halo()).close();
    out.close();
  }

  private void scenery(Markup out, String kind, String fill, String stroke, double width) {
    String path = layout.scenery().get(kind);
    if (path != null) {
      out.leaf("path", "d", path, "fill", fill, "stroke", stroke, "stroke-width", width);
    }
  }

  private void provinces(Markup out, boolean seas) {
    out.open(
        "g", "fill", seas ? SEA : LAND, "stroke", seas ? SEA_BORDER : BORDER, "stroke-width", 1.8);
    for (Province province : board.provinces()) {
      if (isSea(province) == seas) {
        out.open("use", "href", "#" + id(province.id())).title(board.name(province)).close();
      }
    }
    out.close();
  }

  private void labels(Markup out) {
    out.open("g", "font-size", 22, "pointer-events", "none");
    for (boolean seas : new boolean[] {true, false}) {
      out.open("g", "fill", seas ? "#44708a" : "#2f2b22", "font-style", seas ? "italic" : "normal");
      for (Province province : board.provinces()) {
        if (isSea(province) == seas) {
          out.label(layout.spot(province).anchor("label").plus(0, 8), province.id());
        }
      }
      out.close();
    }
    out.close();
  }

  private boolean isSea(Province province) {
    return board.terrain(province) == Terrain.SEA;
  }
}

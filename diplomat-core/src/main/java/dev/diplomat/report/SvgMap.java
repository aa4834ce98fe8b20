package dev.diplomat.report;

import dev.diplomat.report.internal.map.BoardPainter;
import dev.diplomat.report.internal.map.Markup;
import dev.diplomat.report.internal.map.OrderLayer;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.Collection;
import java.util.List;

/**
 * Draws a position, or a phase with its orders, as an SVG document.
 *
 * <pre>{@code
 * Files.writeString(Path.of("opening.svg"), SvgMap.draw(Board.standard().start()));
 * }</pre>
 *
 * <p>A board with the standard provinces and borders is drawn as a map of Europe, and any other as
 * a diagram. The picture has no script, style sheet or link, and scales to the room it is given, so
 * it may be saved as a file or put straight into a page. The same input gives the same text, but a
 * later release may draw differently. Any thread may call this class.
 */
public final class SvgMap {
  private SvgMap() {}

  /** The units, dislodged ones too, and the owners of the centres. */
  public static String draw(Position position) {
    return draw(position, List.of());
  }

  /**
   * A position with arrows for orders that have yet to be played. Illegal orders are left out, and
   * of several for one unit the last is drawn.
   */
  public static String draw(Position position, Collection<? extends Order> orders) {
    BoardPainter painter = new BoardPainter(position.board());
    return picture(painter, position, OrderLayer.planned(painter, position, orders));
  }

  /** The position before a phase, with its orders, and marks on failures and dislodged units. */
  public static String draw(Adjudication phase) {
    BoardPainter painter = new BoardPainter(phase.before().board());
    return picture(painter, phase.before(), OrderLayer.played(painter, phase));
  }

  private static String picture(BoardPainter painter, Position position, Markup pieces) {
    String name = position.phase().displayName();
    pieces.open("g", "font-family", "Georgia, serif", "font-size", 46, "text-anchor", "start");
    pieces.label(painter.layout().caption(), name).close();
    return painter.picture(name, painter.owners(position), pieces);
  }
}

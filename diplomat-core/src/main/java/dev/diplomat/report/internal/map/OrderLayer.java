package dev.diplomat.report.internal.map;

import dev.diplomat.report.internal.map.Symbols.Line;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Draws the layer of one phase that holds the units and their orders. */
public final class OrderLayer {
  /** The room that a line leaves around the middle of a unit. */
  private static final int CLEARANCE = 29;

  private static final int BOW = 13;
  private static final int HALF_A_HEAD = 14;

  /** A failed order, the line that its cross may stand on, and where that would look best. */
  private record Failure(Order.ForUnit order, List<Point> line, Point wanted) {}

  private final BoardPainter painter;
  private final Position position;
  private final Map<Province, Order.ForUnit> orders = new TreeMap<>();

  /** Why each order failed that did. */
  private final Map<Province, String> failed = new TreeMap<>();

  private final Set<Province> dislodged = new TreeSet<>();
  private final Set<Province> lost = new TreeSet<>();
  private final List<Failure> failures = new ArrayList<>();
  private final CrossPlacer crosses = new CrossPlacer();

  private OrderLayer(
      BoardPainter painter, Position position, Collection<? extends Order> legalOrders) {
    this.painter = painter;
    this.position = position;
    for (Order order : legalOrders) {
      if (order instanceof Order.ForUnit forUnit) {
        orders.put(forUnit.unit().province(), forUnit);
      }
      if (order instanceof Order.Disband disband) {
        lost.add(disband.unit().province());
      }
    }
  }

  /** The units with orders that have yet to be played. Illegal ones are left out. */
  public static Markup planned(
      BoardPainter painter, Position position, Collection<? extends Order> orders) {
    return new OrderLayer(painter, position, orders.stream().filter(position::isLegal).toList())
        .draw();
  }

  /** The units where they stood, with what they tried and how it went. */
  public static Markup played(BoardPainter painter, Adjudication phase) {
    OrderLayer pieces = new OrderLayer(painter, phase.before(), phase.effectiveOrders());
    for (OrderResult result : phase.results()) {
      if (result.outcome() != Outcome.ILLEGAL && result.order() instanceof Order.ForUnit order) {
        Province province = order.unit().province();
        if (!result.succeeded()) {
          pieces.failed.put(province, OutcomeText.reason(result));
        }
        if (result.dislodgedBy().isPresent()) {
          pieces.dislodged.add(province);
        }
        if (result.outcome() == Outcome.DISBANDED
            || (order instanceof Order.Retreat && !result.succeeded())) {
          pieces.lost.add(province);
        }
      }
    }
    return pieces.draw();
  }

  private Markup draw() {
    Markup out = new Markup().open("g", "class", "marks");
    dislodged.forEach(province -> out.use(painter.id("burst"), standing(province)));
    out.close();
    position.dislodged().forEach(unit -> out.use(painter.id("burst"), aside(unit.province())));
    out.open("g", "class", "orders", "stroke-linecap", "round");
    // Moves lie under the supports that join them.
    orders.values().stream().filter(Order.Move.class::isInstance).forEach(o -> order(out, o));
    orders.values().stream().filter(o -> !(o instanceof Order.Move)).forEach(o -> order(out, o));
    out.close();
    for (Unit unit : position.units()) {
      String remark = dislodged.contains(unit.province()) ? ", dislodged" : "";
      out.add(painter.unit(unit, standing(unit.province()), remark));
      crosses.avoid(standing(unit.province()));
    }
    for (Unit unit : position.dislodged()) {
      out.add(painter.unit(unit, aside(unit.province()), ", dislodged"));
    }
    out.open("g", "class", "marks");
    for (Order.ForUnit order : orders.values()) {
      if (order instanceof Order.Build) {
        Point at = painter.layout().at(order.unit().location());
        out.use(painter.id("halo"), at).add(painter.unit(order.unit(), at, ", built"));
      }
    }
    for (Province province : lost) {
      Point at = position.dislodged().isEmpty() ? standing(province) : aside(province);
      String enlarged = "translate(" + at.plus(15, -15) + ") scale(1.5)";
      out.leaf("use", "href", "#" + painter.id("cross"), "transform", enlarged);
    }
    for (Failure failure : failures) {
      out.open("g", "data-order", failure.order().unit().province())
          .title(tooltip(failure.order()));
      out.use(painter.id("cross"), crosses.place(failure.line(), failure.wanted())).close();
    }
    return out.close();
  }

  private String tooltip(Order.ForUnit order) {
    String reason = failed.get(order.unit().province());
    return order + (reason == null ? "" : " failed: " + reason);
  }

  private void order(Markup out, Order.ForUnit order) {
    Province province = order.unit().province();
    PowerStyle style = painter.style(order.power());
    boolean fails = failed.containsKey(province);
    Markup shapes;
    List<Point> line;
    Point flaw;
    if (order instanceof Order.Move move) {
      Curve curve = course(province, move.to());
      shapes = Symbols.arrow(curve, fails ? Line.FAILED_MOVE : Line.MOVE, style);
      line = curve.samples();
      crosses.avoid(curve.end().toward(curve.approach(), HALF_A_HEAD, 0));
      flaw = curve.before(32);
    } else if (order instanceof Order.Retreat retreat) {
      Curve curve =
          Curve.bowed(aside(province), CLEARANCE, painter.layout().at(retreat.to()), 0, BOW);
      shapes = Symbols.arrow(curve, Line.RETREAT, style);
      line = curve.samples();
      crosses.avoid(curve.end().toward(curve.approach(), HALF_A_HEAD, 0));
      flaw = curve.before(34);
    } else if (order instanceof Order.SupportHold support) {
      Point helped = standing(support.supported().province());
      Curve curve = Curve.bowed(standing(province), CLEARANCE, helped, CLEARANCE + 7, 2 * BOW);
      shapes = Symbols.line(curve, Line.SUPPORT, style);
      shapes.add(Symbols.line(guard(helped, curve.end()), Line.GUARD, style));
      line = curve.samples();
      flaw = curve.before(curve.end().distance(standing(province)) * 0.4);
    } else if (order instanceof Order.SupportMove support) {
      Curve curve = backing(province, support.supported().province(), support.to());
      shapes = Symbols.line(curve, Line.SUPPORT, style).add(Symbols.knot(curve.end(), style));
      line = curve.samples();
      crosses.avoid(curve.end());
      flaw = curve.before(curve.end().distance(standing(province)) * 0.4);
    } else if (order instanceof Order.Convoy) {
      shapes = Symbols.line(Symbols.ring(standing(province).plus(0, 7), 48), Line.CONVOY, style);
      flaw = standing(province).plus(34, -27);
      line = List.of(flaw, flaw.plus(-68, 0), flaw.plus(0, 68), flaw.plus(-68, 68));
    } else {
      return;
    }
    out.open("g", "data-order", province).title(tooltip(order));
    out.add(shapes).close();
    crosses.avoid(line);
    if (fails) {
      failures.add(new Failure(order, line, flaw));
    }
  }

  /** The line of a move: the one ordered, or the one that a supporter hoped for. */
  private Curve course(Province from, Location to) {
    Location target = to;
    List<Point> fleets = List.of();
    if (orders.get(from) instanceof Order.Move move && move.to().province().equals(to.province())) {
      target = move.to();
      boolean overSea =
          move.viaConvoy() || !position.board().neighbors(from).contains(to.province());
      fleets = overSea ? convoy(from, to.province()) : fleets;
    }
    Point end = painter.layout().at(target);
    if (fleets.size() == 1) {
      // One bend pulls a curve only half of the way, so it is set beyond the fleet.
      fleets = List.of(standing(from).between(end, 0.5).between(fleets.get(0), 1.5));
    }
    List<Point> bends = fleets.isEmpty() ? painter.layout().route(place(from), target) : fleets;
    boolean taken =
        position.unitAt(to.province()).isPresent()
            && standing(to.province()).distance(end) < CLEARANCE;
    int gap = taken ? CLEARANCE : failed.containsKey(from) ? 14 : 0;
    // Between units that stand close, a straight arrow would have no room to show.
    double bow = taken ? Math.max(BOW, 0.6 * (150 - standing(from).distance(end))) : BOW;
    return bends.isEmpty()
        ? Curve.bowed(standing(from), CLEARANCE - 8, end, gap, bow)
        : Curve.of(standing(from), CLEARANCE - 8, bends, end, gap);
  }

  /** From a supporter to the move that it joins, short of that move's head. */
  private Curve backing(Province supporter, Province mover, Location to) {
    Curve move = course(mover, to);
    Point from = standing(supporter);
    Point joint = move.before(failed.containsKey(mover) ? 54 : 40);
    // Bow away from the contested province, so as not to run through it.
    Point left = from.toward(joint, from.distance(joint) / 2, -BOW);
    Point right = from.toward(joint, from.distance(joint) / 2, BOW);
    int side = left.distance(move.end()) > right.distance(move.end()) ? -1 : 1;
    return Curve.bowed(from, CLEARANCE, joint, 0, side * 0.2 * from.distance(joint));
  }

  /** A bracket against a unit, on the side that its support comes from. */
  private static String guard(Point unit, Point side) {
    double radius = unit.distance(side);
    return "M"
        + unit.toward(side, radius - 7, 20)
        + "Q"
        + unit.toward(side, radius + 7, 0)
        + " "
        + unit.toward(side, radius - 7, -20);
  }

  /** The shortest chain of fleets that carries an army, and of those that stood if there is one. */
  private List<Point> convoy(Province from, Province to) {
    return chain(from, to, failed.keySet()).or(() -> chain(from, to, Set.of())).orElse(List.of());
  }

  private Optional<List<Point>> chain(Province from, Province to, Set<Province> avoided) {
    Set<Province> seen = new TreeSet<>(avoided);
    Deque<List<Province>> chains = new ArrayDeque<>(List.of(List.of(from)));
    while (!chains.isEmpty()) {
      List<Province> chain = chains.remove();
      for (Province next : position.board().neighbors(chain.get(chain.size() - 1))) {
        if (next.equals(to) && chain.size() > 1) {
          return Optional.of(chain.stream().skip(1).map(this::standing).toList());
        }
        if (orders.get(next) instanceof Order.Convoy convoy
            && convoy.army().province().equals(from)
            && convoy.to().equals(to)
            && seen.add(next)) {
          List<Province> longer = new ArrayList<>(chain);
          longer.add(next);
          chains.add(longer);
        }
      }
    }
    return Optional.empty();
  }

  /** The location of a province's unit, on whichever coast. */
  private Location place(Province province) {
    return position.unitAt(province).map(Unit::location).orElse(Location.of(province));
  }

  private Point standing(Province province) {
    return painter.layout().at(place(province));
  }

  /** Where a dislodged unit waits: beside the one that drove it out. */
  private Point aside(Province province) {
    Point at = standing(province);
    return at.plus(36, at.y() < 80 ? 30 : -30);
  }
}

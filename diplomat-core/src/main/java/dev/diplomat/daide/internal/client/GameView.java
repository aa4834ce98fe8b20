package dev.diplomat.daide.internal.client;

import com.google.common.collect.HashMultiset;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The game as a client pieces it together from SCO, NOW and ORD. Positions are the server's, even
 * where our rules would have given others.
 */
public final class GameView {
  private static final int MAX_ORDERS = 2000;

  private final Notation notation;
  private final List<Order> orders = new ArrayList<>();
  private Board board;
  private @Nullable Position position;

  /** From a SCO that its NOW has yet to follow. */
  private @Nullable Map<Province, Power> owners;

  /** Dislodged with nowhere to go: gone by our rules, but DAIDE wants them disbanded. */
  private List<Unit> doomed = List.of();

  public GameView(Notation notation) {
    this.notation = notation;
    board = notation.board();
  }

  public Optional<Position> position() {
    return Optional.ofNullable(position);
  }

  public List<Unit> doomed() {
    return doomed;
  }

  public void hearCenters(Expr sco) {
    Map<Province, Power> heard = new TreeMap<>();
    for (Expr share : sco.from(1)) {
      if (!share.head().equals("UNO")) {
        Power power = notation.power(share.asGroup().get(0));
        share.from(1).forEach(center -> heard.put(notation.province(center), power));
      }
    }
    owners = heard;
  }

  public void hearOrder(Expr ord) {
    if (position != null
        && Notation.phase(ord.get(1)).equals(position.phase())
        && orders.size() < MAX_ORDERS) {
      Order order = DaideOrder.read(ord.get(2), notation).order();
      if (!(order instanceof Order.Disband disband && doomed.contains(disband.unit()))) {
        orders.add(withTrueOwner(order, position));
      }
    }
  }

  /** The Python package names every unit that is supported or convoyed as the helper's own. */
  private static Order withTrueOwner(Order order, Position position) {
    UnaryOperator<Unit> standing = unit -> position.unitAt(unit.province()).orElse(unit);
    if (order instanceof Order.SupportHold it) {
      return Order.supportHold(it.unit(), standing.apply(it.supported()));
    } else if (order instanceof Order.SupportMove it) {
      return Order.supportMove(it.unit(), standing.apply(it.supported()), it.to());
    } else if (order instanceof Order.Convoy it) {
      return Order.convoy(it.unit(), standing.apply(it.army()), it.to());
    }
    return order;
  }

  /** The orders of the current phase that have been heard. They are then forgotten. */
  public List<Order> takeOrders() {
    List<Order> heard = List.copyOf(orders);
    orders.clear();
    return heard;
  }

  /** Whether the last SCO, which no NOW has followed, gives a power enough centres to win. */
  boolean showsWinner() {
    return owners != null
        && HashMultiset.create(owners.values()).entrySet().stream()
            .anyMatch(it -> it.getCount() >= board.victoryCenters());
  }

  /** Whether a NOW is of a later phase than any before it. */
  public boolean isNews(Expr now) {
    return position == null || Notation.phase(now.get(1)).compareTo(position.phase()) > 0;
  }

  /** Passes over a NOW that is no news, with the SCO that came before it. */
  public void skip() {
    owners = null;
  }

  public Position hearUnits(Expr now) {
    Phase phase = Notation.phase(now.get(1));
    Map<Unit, Expr> dislodged = new LinkedHashMap<>();
    List<Unit> standing = new ArrayList<>();
    for (Expr entry : now.from(2)) {
      Unit unit = notation.leadingUnit(entry);
      if (entry.size() == 3) {
        standing.add(unit);
      } else {
        entry.get(3).expect("MRT");
        dislodged.put(unit, entry.sized(5).group(4));
      }
    }
    Map<Province, Power> held = currentOwners();
    if (position == null && !board.equals(Board.standard())) {
      Board.Builder start = board.toBuilder().firstPhase(Phase.spring(phase.year()));
      standing.forEach(start::unit);
      held.forEach((center, power) -> start.owner(power, center.id()));
      board = start.build();
    }
    Position.Builder builder = Position.builder(board).phase(phase);
    standing.forEach(builder::unit);
    held.forEach((center, power) -> builder.center(power, center));
    List<Unit> lost = new ArrayList<>();
    dislodged.forEach(
        (unit, places) -> {
          List<Location> retreats = retreats(unit, places, standing);
          if (retreats.isEmpty()) {
            lost.add(unit);
          } else {
            builder.dislodged(unit, retreats);
          }
        });
    position = builder.build();
    doomed = lost;
    owners = null;
    return position;
  }

  /** A game ends before its last NOW, so the last position comes from the last orders. */
  public Position finalPosition(Position reached) {
    if (owners == null) {
      return reached;
    }
    Position.Builder builder = reached.toBuilder();
    board.centers().forEach(builder::withoutOwner);
    owners.forEach((center, power) -> builder.center(power, center));
    return builder.build();
  }

  private Map<Province, Power> currentOwners() {
    if (owners != null) {
      return owners;
    }
    Position last = position().orElse(board.start());
    Map<Province, Power> held = new TreeMap<>();
    board.centers().forEach(center -> last.owner(center).ifPresent(it -> held.put(center, it)));
    return held;
  }

  private List<Location> retreats(Unit unit, Expr places, List<Unit> standing) {
    Set<Province> open = new TreeSet<>();
    places.from(0).forEach(place -> open.add(notation.location(place).province()));
    standing.forEach(other -> open.remove(other.province()));
    return board.neighbors(unit.type(), unit.location()).stream()
        .filter(to -> open.contains(to.province()))
        .toList();
  }
}

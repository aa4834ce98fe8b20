package dev.diplomat.rules.play;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Crowded positions and tangled orders, in which supports and convoys often match their moves. */
final class RandomPlay {
  private RandomPlay() {}

  static Position crowded(Random random) {
    return crowded(Board.standard(), random);
  }

  static Position crowded(Board board, Random random) {
    Position.Builder builder =
        Position.builder(board).phase(random.nextBoolean() ? Phase.spring(1905) : Phase.fall(1905));
    double density = 0.3 + 0.6 * random.nextDouble();
    for (Province province : board.provinces()) {
      UnitType type = random.nextInt(2) == 0 ? UnitType.ARMY : UnitType.FLEET;
      type =
          board.terrain(province).admits(type)
              ? type
              : board.terrain(province) == Terrain.SEA ? UnitType.FLEET : UnitType.ARMY;
      if (random.nextDouble() < density) {
        builder.unit(
            new Unit(
                any(board.powers(), random), type, any(board.locations(type, province), random)));
      }
      if (board.isCenter(province)) {
        builder.center(any(board.powers(), random), province);
      }
    }
    return builder.build();
  }

  static List<Order> legalOrders(Position position, Random random) {
    List<Order> legal = new ArrayList<>(position.legalOrders());
    Collections.shuffle(legal, random);
    if (!position.phase().isMovement()) {
      return legal.subList(0, random.nextInt(legal.size() + 1));
    }
    Map<Unit, Order> chosen = new LinkedHashMap<>();
    for (Order order : legal) {
      if (order instanceof Order.Move move && random.nextInt(move.viaConvoy() ? 12 : 6) == 0) {
        chosen.putIfAbsent(move.unit(), order);
      }
    }
    for (Order order : legal) {
      if (helps(order, chosen) && (order instanceof Order.Convoy || random.nextInt(3) == 0)) {
        chosen.putIfAbsent(((Order.ForUnit) order).unit(), order);
      }
    }
    legal.forEach(order -> chosen.putIfAbsent(((Order.ForUnit) order).unit(), order));
    return new ArrayList<>(chosen.values());
  }

  private static boolean helps(Order order, Map<Unit, Order> chosen) {
    if (order instanceof Order.Convoy convoy) {
      return chosen.get(convoy.army()) instanceof Order.Move move
          && move.to().province().equals(convoy.to());
    }
    return order instanceof Order.SupportMove support
        && chosen.get(support.supported()) instanceof Order.Move move
        && move.to().equals(support.to());
  }

  /** An order of any kind about real units or places, and seldom legal. */
  static Order wildOrder(Position position, Random random) {
    Unit unit = wildUnit(position, random);
    Unit other = wildUnit(position, random);
    Location to = wildPlace(position, random.nextBoolean() ? unit : other, random);
    return any(
        List.of(
            Order.hold(unit),
            new Order.Move(unit, to, random.nextBoolean()),
            Order.supportHold(unit, other),
            Order.supportMove(unit, other, to),
            Order.convoy(unit, other, to.province()),
            Order.retreat(unit, to),
            Order.disband(unit),
            Order.build(new Unit(unit.power(), other.type(), to)),
            Order.waive(unit.power())),
        random);
  }

  private static Unit wildUnit(Position position, Random random) {
    List<Unit> units =
        position.dislodged().isEmpty() || random.nextBoolean()
            ? position.units()
            : position.dislodged();
    Unit unit = any(units, random);
    return random.nextInt(8) > 0
        ? unit
        : new Unit(
            any(position.board().powers(), random), unit.type(), wildPlace(position, unit, random));
  }

  private static Location wildPlace(Position position, Unit near, Random random) {
    Board board = position.board();
    Province province =
        any(random.nextInt(4) == 0 ? board.provinces() : board.neighbors(near.province()), random);
    return random.nextInt(6) == 0
        ? Location.of(province, any(List.of(Coast.values()), random))
        : Location.of(province);
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}

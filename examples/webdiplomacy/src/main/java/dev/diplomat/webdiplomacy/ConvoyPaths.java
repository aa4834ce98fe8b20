package dev.diplomat.webdiplomacy;

import com.google.common.collect.ImmutableList;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;

/**
 * The chain of fleets that the site asks to be shown with every order that involves a convoy. A
 * path is the army's province and then the seas; it is empty if the order needs none.
 */
final class ConvoyPaths {
  private final Position position;
  private final Board board;
  private final List<Order> orders;

  ConvoyPaths(Position position, List<Order> orders) {
    this.position = position;
    this.board = position.board();
    this.orders = orders;
  }

  /** By our rules a convoy of the army's own power shows its intent; the site must be told. */
  List<Province> of(Order.Move move) {
    Province to = move.to().province();
    boolean convoyed =
        orders.stream()
            .anyMatch(
                order ->
                    order instanceof Order.Convoy convoy
                        && convoy.army().equals(move.unit())
                        && convoy.to().equals(to));
    return move.viaConvoy() || convoyed || needsSea(move.unit(), to)
        ? shortest(move.unit(), to, path -> true)
        : List.of();
  }

  List<Province> of(Order.Convoy convoy) {
    return shortest(convoy.army(), convoy.to(), path -> path.contains(convoy.unit().province()));
  }

  List<Province> of(Order.SupportMove support) {
    Province to = support.to().province();
    return needsSea(support.supported(), to)
        ? shortest(support.supported(), to, path -> !path.contains(support.unit().province()))
        : List.of();
  }

  private boolean needsSea(Unit unit, Province to) {
    return unit.type() == UnitType.ARMY
        && !board.neighbors(UnitType.ARMY, unit.location()).contains(Location.of(to));
  }

  /** Paths are queued whole, since the wanted one may not be the shortest to any of its seas. */
  private List<Province> shortest(Unit army, Province to, Predicate<List<Province>> wanted) {
    Queue<List<Province>> open = new ArrayDeque<>(List.of(List.of(army.province())));
    while (!open.isEmpty()) {
      List<Province> path = open.remove();
      List<Province> beside = board.neighbors(path.get(path.size() - 1));
      if (path.size() > 1 && beside.contains(to) && wanted.test(path)) {
        return path;
      }
      for (Province next : beside) {
        if (holdsFleetAtSea(next) && !path.contains(next)) {
          open.add(ImmutableList.<Province>builder().addAll(path).add(next).build());
        }
      }
    }
    return List.of();
  }

  private boolean holdsFleetAtSea(Province province) {
    return board.terrain(province) == Terrain.SEA && position.unitAt(province).isPresent();
  }
}

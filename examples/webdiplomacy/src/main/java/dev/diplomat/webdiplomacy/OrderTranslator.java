package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteIds.NOBODY;
import static dev.diplomat.webdiplomacy.SiteIds.location;
import static dev.diplomat.webdiplomacy.SiteIds.territory;

import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the orders of one position into the site's, and back. */
final class OrderTranslator {
  private final Position position;

  OrderTranslator(Position position) {
    this.position = position;
  }

  /** One power's orders, as one request must hold them. */
  List<SiteOrder> toSite(Power power, List<Order> orders) {
    ConvoyPaths paths = new ConvoyPaths(position, orders);
    List<SiteOrder> written = new ArrayList<>();
    for (Order order : orders) {
      if (order instanceof Order.ForUnit given) {
        written.add(write(given, paths));
      }
    }
    if (position.phase().kind() == Phase.Kind.ADJUSTMENT
        && written.size() < position.adjustment(power)
        && (written.isEmpty() || written.size() < orders.size())) {
      // One of these waives all the builds that are left.
      written.add(new SiteOrder(SiteOrder.WAIT, NOBODY, NOBODY, NOBODY));
    }
    return written;
  }

  private SiteOrder write(Order.ForUnit order, ConvoyPaths paths) {
    int at = territory(order.unit().location());
    if (order instanceof Order.Move move) {
      List<Province> path = paths.of(move);
      return new SiteOrder(
          SiteOrder.MOVE, at, NOBODY, territory(move.to()), !path.isEmpty(), ids(path));
    }
    if (order instanceof Order.SupportHold support) {
      return new SiteOrder(
          SiteOrder.SUPPORT_HOLD, at, NOBODY, territory(support.supported().province()));
    }
    if (order instanceof Order.SupportMove support) {
      int from = territory(support.supported().province());
      int to = territory(support.to().province());
      return new SiteOrder(SiteOrder.SUPPORT_MOVE, at, from, to, false, ids(paths.of(support)));
    }
    if (order instanceof Order.Convoy convoy) {
      int from = territory(convoy.army().province());
      return new SiteOrder(
          SiteOrder.CONVOY, at, from, territory(convoy.to()), false, ids(paths.of(convoy)));
    }
    if (order instanceof Order.Retreat retreat) {
      return new SiteOrder(SiteOrder.RETREAT, at, NOBODY, territory(retreat.to()));
    }
    if (order instanceof Order.Build) {
      boolean army = order.unit().type() == UnitType.ARMY;
      return new SiteOrder(army ? SiteOrder.BUILD_ARMY : SiteOrder.BUILD_FLEET, at, NOBODY, at);
    }
    if (order instanceof Order.Disband && position.phase().kind() == Phase.Kind.ADJUSTMENT) {
      int province = territory(order.unit().province());
      return new SiteOrder(SiteOrder.DESTROY, province, NOBODY, province);
    }
    String type = order instanceof Order.Disband ? SiteOrder.DISBAND : SiteOrder.HOLD;
    return new SiteOrder(type, at, NOBODY, NOBODY);
  }

  private static List<Integer> ids(List<Province> path) {
    return path.stream().map(SiteIds::territory).toList();
  }

  /** An order from the site's history. Empty if it names a unit that is not there. */
  Optional<Order> fromSite(Power power, SiteOrder order) {
    return switch (order.type()) {
      case SiteOrder.WAIT -> Optional.of(Order.waive(power));
      case SiteOrder.BUILD_ARMY -> Optional.of(build(power, UnitType.ARMY, order));
      case SiteOrder.BUILD_FLEET -> Optional.of(build(power, UnitType.FLEET, order));
      default -> orderedUnit(order.at()).flatMap(unit -> read(unit, order));
    };
  }

  private static Order build(Power power, UnitType type, SiteOrder order) {
    return Order.build(new Unit(power, type, location(order.at())));
  }

  private Optional<Order> read(Unit unit, SiteOrder order) {
    return switch (order.type()) {
      case SiteOrder.HOLD -> Optional.of(Order.hold(unit));
      case SiteOrder.DISBAND, SiteOrder.DESTROY -> Optional.of(Order.disband(unit));
      case SiteOrder.MOVE ->
          place(order.to()).map(to -> new Order.Move(unit, to, order.viaConvoy()));
      case SiteOrder.RETREAT -> place(order.to()).map(to -> Order.retreat(unit, to));
      case SiteOrder.SUPPORT_HOLD -> unitIn(order.to()).map(held -> Order.supportHold(unit, held));
      case SiteOrder.SUPPORT_MOVE ->
          unitIn(order.from())
              .flatMap(mover -> place(order.to()).map(to -> Order.supportMove(unit, mover, to)));
      case SiteOrder.CONVOY ->
          unitIn(order.from())
              .flatMap(
                  army -> place(order.to()).map(to -> Order.convoy(unit, army, to.province())));
      default -> Optional.empty();
    };
  }

  private Optional<Unit> orderedUnit(int territory) {
    if (position.phase().kind() != Phase.Kind.RETREAT) {
      return unitIn(territory);
    }
    return place(territory)
        .flatMap(
            at ->
                position.dislodged().stream()
                    .filter(unit -> unit.province().equals(at.province()))
                    .findFirst());
  }

  private Optional<Unit> unitIn(int territory) {
    return place(territory).flatMap(at -> position.unitAt(at.province()));
  }

  private static Optional<Location> place(int territory) {
    return territory == NOBODY ? Optional.empty() : Optional.of(location(territory));
  }
}

package dev.diplomat.daide.internal.server;

import static java.util.stream.Collectors.joining;

import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The orders that one client has submitted in one phase, and the notes that refuse the others. */
public final class OrderBook {
  private static final String ACCEPTED = "MBV";

  private final Position position;
  private final Board board;
  private final Power power;
  private final List<Order> orders = new ArrayList<>();

  public OrderBook(Position position, Power power) {
    this.position = position;
    this.board = position.board();
    this.power = power;
  }

  public List<Order> orders() {
    return List.copyOf(orders);
  }

  /** Takes an order, in place of any for the same unit, or not. Gives the note for its THX. */
  public String submit(DaideOrder given) {
    String note = note(given);
    if (note.equals(ACCEPTED)) {
      if (given.order() instanceof Order.ForUnit order) {
        orderIn(order.unit().province()).ifPresent(orders::remove);
      }
      orders.add(given.order());
    }
    return note;
  }

  public boolean cancel(Order order) {
    return orders.remove(order);
  }

  public void clear() {
    orders.clear();
  }

  /** Builds for which there is no room may be waived, but need not be. */
  public boolean isComplete() {
    return orders.size() >= Math.abs(position.adjustment(power)) && unordered().isEmpty();
  }

  /** The MIS message. */
  public String missing(Notation notation) {
    if (isComplete()) {
      return "MIS";
    }
    int due = position.adjustment(power);
    return due != 0
        ? "MIS (" + (Integer.signum(due) * orders.size() - due) + ")"
        : unordered().stream()
            .map(unit -> PositionWriter.listed(notation, unit, position))
            .collect(joining(" ", "MIS ", ""));
  }

  private List<Unit> unordered() {
    List<Unit> due =
        position.phase().isMovement() ? position.units(power) : position.dislodged(power);
    return due.stream().filter(unit -> orderIn(unit.province()).isEmpty()).toList();
  }

  private Optional<Order> orderIn(Province province) {
    return orders.stream()
        .filter(it -> it instanceof Order.ForUnit given && given.unit().province().equals(province))
        .findFirst();
  }

  private String note(DaideOrder given) {
    if (given.season() != position.phase().kind()) {
      return "NRS";
    }
    if (!given.order().power().equals(power)) {
      return "NYU";
    }
    if (!(given.order() instanceof Order.ForUnit order)) {
      return orders.size() < surplus() ? ACCEPTED : "NMB";
    }
    Unit unit = order.unit();
    if (order instanceof Order.Build) {
      return ofBuild(unit);
    }
    if (given.season() == Phase.Kind.RETREAT) {
      if (position.dislodged().stream().noneMatch(it -> isSame(it, unit))) {
        return stands(unit) ? "NRN" : "NSU";
      }
      return position.isLegal(order) ? ACCEPTED : "NVR";
    }
    if (!stands(unit)) {
      return "NSU";
    }
    if (order instanceof Order.Disband) {
      return orders.size() < -surplus() || orderIn(unit.province()).isPresent() ? ACCEPTED : "NMR";
    }
    return ofMovement(order, given.route());
  }

  private int surplus() {
    return position.centerCount(power) - position.units(power).size();
  }

  private String ofBuild(Unit unit) {
    Province site = unit.province();
    if (!board.isCenter(site)) {
      return "NSC";
    } else if (!board.buildsAnywhere() && !board.homeCenters(power).contains(site)) {
      return "HSC";
    } else if (!position.centers(power).contains(site)) {
      return "YSC";
    } else if (position.unitAt(site).isPresent()) {
      return "ESC";
    } else if (!board.locations(unit.type(), site).contains(unit.location())) {
      return "CST";
    }
    return orders.size() < surplus() || orderIn(site).isPresent() ? ACCEPTED : "NMB";
  }

  /**
   * Other servers take a support or a convoy that could never work, and few bots mend an order that
   * is refused, so those are taken here too.
   */
  private String ofMovement(Order.ForUnit order, List<Province> route) {
    Unit unit = position.unitAt(order.unit().province()).orElseThrow();
    if (order instanceof Order.Move move) {
      if (move.viaConvoy()) {
        return unit.type() == UnitType.ARMY ? ofRoute(move, route) : "NSA";
      }
      if (!reaches(unit, move.to().province())) {
        return "FAR";
      }
      return position.isLegal(move) ? ACCEPTED : move.to().coast().isEmpty() ? "CST" : "FAR";
    } else if (order instanceof Order.SupportHold support) {
      return ofSupport(unit, support.supported(), support.supported().province());
    } else if (order instanceof Order.SupportMove support) {
      return ofSupport(unit, support.supported(), support.to().province());
    } else if (order instanceof Order.Convoy convoy) {
      if (unit.type() != UnitType.FLEET) {
        return "NSF";
      } else if (board.terrain(unit.province()) != Terrain.SEA) {
        return "NAS";
      } else if (convoy.army().type() != UnitType.ARMY || !stands(convoy.army())) {
        return "NSA";
      }
      return board.terrain(convoy.to()) == Terrain.COAST ? ACCEPTED : "FAR";
    }
    return ACCEPTED;
  }

  private String ofSupport(Unit unit, Unit helped, Province where) {
    if (!stands(helped)) {
      return "NSU";
    }
    return reaches(unit, where) && !isSame(unit, helped) ? ACCEPTED : "FAR";
  }

  private String ofRoute(Order.Move move, List<Province> route) {
    Province last = move.unit().province();
    for (Province sea : route) {
      if (board.terrain(sea) != Terrain.SEA) {
        return "NAS";
      } else if (position.unitAt(sea).isEmpty()) {
        return "NSF";
      } else if (!board.neighbors(last).contains(sea)) {
        return "FAR";
      }
      last = sea;
    }
    boolean lands = route.isEmpty() || board.neighbors(last).contains(move.to().province());
    return lands && position.isLegal(move) ? ACCEPTED : "FAR";
  }

  private boolean reaches(Unit unit, Province to) {
    return board.neighbors(unit.type(), unit.location()).stream()
        .map(Location::province)
        .anyMatch(to::equals);
  }

  private boolean stands(Unit unit) {
    return position.unitAt(unit.province()).filter(it -> isSame(it, unit)).isPresent();
  }

  /** A unit's own coast may be left out. */
  private static boolean isSame(Unit one, Unit other) {
    return one.power().equals(other.power())
        && one.type() == other.type()
        && one.province().equals(other.province());
  }
}

package dev.diplomat.rules.internal.verdict;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts into words why an order is illegal, and where it can, what would do. */
final class FaultWording {
  private final Position position;
  private final Board board;
  private final Order order;

  /** The provinces that the order names: its unit's first, its destination last. */
  private final List<Province> named = new ArrayList<>();

  private Optional<Location> destination = Optional.empty();

  FaultWording(Position position, Order order) {
    this.position = position;
    this.board = position.board();
    this.order = order;
    if (order instanceof Order.ForUnit given) {
      named.add(given.unit().province());
    }
    if (order instanceof Order.Move move) {
      destination = Optional.of(move.to());
    } else if (order instanceof Order.Retreat retreat) {
      destination = Optional.of(retreat.to());
    } else if (order instanceof Order.SupportHold support) {
      named.add(support.supported().province());
    } else if (order instanceof Order.SupportMove support) {
      named.add(support.supported().province());
      destination = Optional.of(support.to());
    } else if (order instanceof Order.Convoy convoy) {
      named.add(convoy.army().province());
      destination = Optional.of(Location.of(convoy.to()));
    }
    destination.ifPresent(to -> named.add(to.province()));
  }

  String of(Fault fault) {
    return switch (fault) {
      case NONE -> throw new IllegalArgumentException(order + " is legal");
      case GAME_OVER -> "the game is over";
      case MALFORMED, NO_UNIT, WRONG_PHASE -> whyNotGiven();
      case OWN_PROVINCE -> "a unit cannot move to where it stands";
      case UNREACHABLE -> whyUnreachable();
      case NO_CONVOY_ROUTE -> whyNoRoute();
      case NO_SUBJECT -> "there is no unit in " + named.get(1);
      case OWN_SUPPORT -> "a unit cannot support itself";
      case SUPPORT_OUT_OF_REACH ->
          unit() + " could not move to " + last() + ", so it cannot support there";
      case SUBJECT_CANNOT_MOVE -> whySubjectCannotMove();
      case CANNOT_CONVOY -> "only a fleet at sea can convoy";
      case NOT_AN_ARMY -> "only an army can be convoyed";
      case FLEET_NOT_ON_ROUTE ->
          "no convoy route from " + named.get(1) + " to " + last() + " needs " + unit();
      case RETREAT_BARRED -> whyBarred();
      case NOT_A_BUILD_SITE -> last() + " is no home centre of " + order.power();
      case OCCUPIED -> last() + " is occupied";
      case CANNOT_STAND -> whyNoFooting();
      case NO_BUILD_DUE -> order.power() + " has no build to make";
      case NO_DISBAND_DUE -> order.power() + " has no unit to disband";
      case CONFLICTING -> unit() + " has two different orders, so neither counts";
      case TOO_MANY_BUILDS ->
          "too many builds: " + order.power() + " has " + position.adjustment(order.power());
      case TOO_MANY_DISBANDS ->
          "too many disbands: " + order.power() + " owes " + -position.adjustment(order.power());
      case REPEATED -> "an earlier order has dealt with " + last();
    };
  }

  private String whyNotGiven() {
    if (!board.powers().contains(order.power())) {
      return "the board has no power " + order.power();
    }
    for (Province province : named) {
      if (!board.contains(province)) {
        return "the board has no province " + province;
      }
      if (board.terrain(province) == Terrain.IMPASSABLE) {
        return province + " is impassable";
      }
    }
    Phase.Kind kind = position.phase().kind();
    if (!isDue(kind)) {
      return position.phase()
          + " takes only "
          + switch (kind) {
            case MOVEMENT -> "holds, moves, supports and convoys";
            case RETREAT -> "retreats and disbands";
            case ADJUSTMENT -> "builds, disbands and waives";
          };
    }
    if (order instanceof Order.Build) {
      return board.isCenter(last())
          ? order.power() + " does not own " + last()
          : last() + " is no supply centre";
    }
    return findUnit()
        .map(unit -> unit + " belongs to " + unit.power() + ", not to " + order.power())
        .orElse(
            "there is no "
                + (kind == Phase.Kind.RETREAT ? "dislodged " : "")
                + "unit in "
                + named.get(0));
  }

  private boolean isDue(Phase.Kind kind) {
    if (order instanceof Order.Disband) {
      return kind != Phase.Kind.MOVEMENT;
    }
    if (order instanceof Order.Build || order instanceof Order.Waive) {
      return kind == Phase.Kind.ADJUSTMENT;
    }
    return kind == (order instanceof Order.Retreat ? Phase.Kind.RETREAT : Phase.Kind.MOVEMENT);
  }

  private String whyUnreachable() {
    Unit unit = unit();
    if (!board.terrain(last()).admits(unit.type())) {
      return unit.type() == UnitType.ARMY
          ? "an army cannot go to sea, as " + last() + " is"
          : "a fleet cannot go inland, as " + last() + " is";
    }
    List<Location> coasts =
        board.neighbors(unit.type(), unit.location()).stream()
            .filter(to -> to.province().equals(last()))
            .toList();
    if (coasts.isEmpty()) {
      return unit
          + " does not border on "
          + last()
          + (board.neighbors(unit.province()).contains(last()) ? " for a unit of its kind" : "");
    }
    return unit + " must name a coast that it can reach: " + coasts;
  }

  private String whyNoRoute() {
    boolean walkable =
        board.neighbors(UnitType.ARMY, unit().location()).contains(Location.of(last()));
    String noChain = "no chain of fleets could convoy it there";
    return walkable
        ? unit() + " could walk to " + last() + ", but " + noChain
        : unit() + " does not border on " + last() + ", and " + noChain;
  }

  private String whySubjectCannotMove() {
    Unit subject = position.unitAt(named.get(1)).orElseThrow();
    boolean needsOurConvoy = position.isLegal(Order.moveByConvoy(subject, last()));
    return subject
        + " cannot move to "
        + destination.orElseThrow()
        + (needsOurConvoy ? " unless " + unit() + " convoys it" : "");
  }

  private String whyBarred() {
    String reason =
        position.unitAt(last()).isPresent()
            ? last() + " is occupied"
            : last() + " saw a standoff, or the attack came from there";
    return reason + "; " + unit() + " may retreat to " + position.retreats(unit());
  }

  private String whyNoFooting() {
    UnitType type = ((Order.Build) order).unit().type();
    List<Location> places = board.locations(type, last());
    return places.isEmpty()
        ? "no " + type.name().toLowerCase(Locale.ROOT) + " can stand in " + last()
        : "a fleet there must be built in one of " + places;
  }

  private Province last() {
    return named.get(named.size() - 1);
  }

  private Unit unit() {
    return findUnit().orElseThrow();
  }

  private Optional<Unit> findUnit() {
    return position.phase().kind() == Phase.Kind.RETREAT
        ? position.dislodged().stream()
            .filter(unit -> unit.province().equals(named.get(0)))
            .findFirst()
        : position.unitAt(named.get(0));
  }
}

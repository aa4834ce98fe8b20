package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.List;
import java.util.Optional;

/**
 * An order as it was written, before the position has filled in what it leaves out.
 *
 * @param subject the unit supported or convoyed
 */
record OrderDraft(Action action, Piece unit, Piece subject, Place to) {
  enum Action {
    HOLD,
    MOVE,
    MOVE_BY_CONVOY,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    CONVOY,
    RETREAT,
    DISBAND,
    BUILD,
    WAIVE;

    /** Whether one verb may give it to several units. */
    boolean canBeShared() {
      return this != MOVE && this != MOVE_BY_CONVOY && this != RETREAT && this != WAIVE;
    }
  }

  /**
   * A name, with all that it could stand for.
   *
   * @param byId the province whose very id was written
   */
  record Place(
      List<Province> provinces, Optional<Province> byId, Optional<Coast> coast, int column) {
    static final Place UNSAID = new Place(List.of(), Optional.empty(), Optional.empty(), 0);

    boolean isSaid() {
      return !provinces.isEmpty();
    }

    boolean overlaps(Place other) {
      return provinces.stream().anyMatch(other.provinces::contains);
    }

    Place on(Optional<Coast> coast) {
      return new Place(provinces, byId, coast, column);
    }

    Place among(List<Province> provinces) {
      return new Place(provinces, byId.filter(provinces::contains), coast, column);
    }
  }

  /** A unit, of which any part may be left out. */
  record Piece(Optional<Power> power, Optional<UnitType> type, Place place) {
    static final Piece UNSAID = new Piece(Optional.empty(), Optional.empty(), Place.UNSAID);
  }

  static OrderDraft of(Action action, Piece unit) {
    return of(action, unit, Place.UNSAID);
  }

  static OrderDraft of(Action action, Piece unit, Place to) {
    return new OrderDraft(action, unit, Piece.UNSAID, to);
  }

  /** The same order for another unit. */
  OrderDraft by(Piece other) {
    return new OrderDraft(action, other, subject, to);
  }

  /** The support for this move or hold, by a unit that is not yet said. */
  Optional<OrderDraft> support() {
    return switch (action) {
      case HOLD -> Optional.of(new OrderDraft(Action.SUPPORT_HOLD, Piece.UNSAID, unit, to));
      case MOVE, MOVE_BY_CONVOY ->
          Optional.of(new OrderDraft(Action.SUPPORT_MOVE, Piece.UNSAID, unit, to));
      default -> Optional.empty();
    };
  }

  /** The order of this kind that has these parts. Parts that it has no use for are ignored. */
  static Order assemble(Vocabulary board, Action action, Unit unit, Unit subject, Location to) {
    return assemble(
        action,
        board.sharedUnit().apply(unit),
        board.sharedUnit().apply(subject),
        board.sharedLocation().apply(to));
  }

  private static Order assemble(Action action, Unit unit, Unit subject, Location to) {
    return switch (action) {
      case HOLD -> Order.hold(unit);
      case MOVE -> Order.move(unit, to);
      case MOVE_BY_CONVOY -> new Order.Move(unit, to, true);
      case SUPPORT_HOLD -> Order.supportHold(unit, subject);
      case SUPPORT_MOVE -> Order.supportMove(unit, subject, to);
      case CONVOY -> Order.convoy(unit, subject, to.province());
      case RETREAT -> Order.retreat(unit, to);
      case DISBAND -> Order.disband(unit);
      case BUILD -> Order.build(unit);
      case WAIVE -> Order.waive(unit.power());
    };
  }
}

package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Optional;

/**
 * Translates between orders and packed orders, filling in from the state what an order leaves out.
 */
final class OrderPacking {
  private OrderPacking() {}

  /** No order if it names what the board lacks, or is not its power's to give. */
  static int pack(KernelState state, Order order) {
    BoardIndex index = state.index;
    if (order instanceof Order.Waive waive) {
      int power = index.find(waive.power());
      return power == NONE ? PackedOrder.NONE : PackedOrder.waive(power);
    }
    Unit unit = unitOf(order);
    int province = index.find(unit.province());
    if (province == NONE) {
      return PackedOrder.NONE;
    }
    if (order instanceof Order.Build) {
      return isPower(index, state.owners[province], unit.power())
          ? PackedOrder.build(Nodes.of(province, Nodes.slot(unit.type(), unit.location())))
          : PackedOrder.NONE;
    }
    int piece = state.orderablePiece(province);
    return isPower(index, Nodes.power(piece), unit.power())
        ? pack(state, Nodes.of(province, Nodes.slot(piece)), order)
        : PackedOrder.NONE;
  }

  /** Names the common kinds, since a call through the interface costs more than all the rest. */
  private static Unit unitOf(Order order) {
    if (order instanceof Order.Move move) {
      return move.unit();
    } else if (order instanceof Order.SupportMove support) {
      return support.unit();
    } else if (order instanceof Order.SupportHold support) {
      return support.unit();
    } else if (order instanceof Order.Hold hold) {
      return hold.unit();
    } else if (order instanceof Order.Convoy convoy) {
      return convoy.unit();
    }
    return ((Order.ForUnit) order).unit();
  }

  private static boolean isPower(BoardIndex index, int number, Power power) {
    return number != NONE && index.isPower(number, power);
  }

  private static int pack(KernelState state, int node, Order order) {
    BoardIndex index = state.index;
    int province = Nodes.province(node);
    if (order instanceof Order.Move move) {
      int code = move.viaConvoy() ? PackedOrder.MOVE_BY_CONVOY : PackedOrder.MOVE;
      return ifKnown(code, province, 0, destination(index, node, move.to()));
    } else if (order instanceof Order.SupportMove support) {
      int subject = index.find(support.supported().province());
      return ifKnown(
          PackedOrder.SUPPORT_MOVE,
          province,
          subject,
          supportedPlace(state, subject, support.to()));
    } else if (order instanceof Order.SupportHold support) {
      int subject = index.find(support.supported().province());
      return ifKnown(PackedOrder.SUPPORT_HOLD, province, subject, Nodes.of(subject, 0));
    } else if (order instanceof Order.Convoy convoy) {
      int to = Nodes.of(index.find(convoy.to()), 0);
      return ifKnown(PackedOrder.CONVOY, province, index.find(convoy.army().province()), to);
    } else if (order instanceof Order.Retreat retreat) {
      return ifKnown(PackedOrder.RETREAT, province, 0, destination(index, node, retreat.to()));
    }
    return order instanceof Order.Hold ? PackedOrder.hold(province) : PackedOrder.disband(province);
  }

  private static int ifKnown(int code, int province, int subject, int node) {
    return subject < 0 || node < 0
        ? PackedOrder.NONE
        : PackedOrder.pack(code, province, subject, node);
  }

  /** An army ignores coasts (DATC 6.B.12); a fleet needs none if it can reach only one (6.B.2). */
  private static int destination(BoardIndex index, int from, Location to) {
    int province = index.find(to.province());
    int slots = province == NONE ? 0 : index.slotsReached(from, province);
    // Nearly every move ends here, an army's or a fleet's, so the processor need not guess which.
    if (to.coast().isEmpty() && Integer.bitCount(slots) == 1) {
      return Nodes.of(province, Integer.numberOfTrailingZeros(slots));
    }
    return Nodes.of(province, index.isFleet(from) ? Nodes.slot(UnitType.FLEET, to) : Nodes.ARMY);
  }

  private static int supportedPlace(KernelState state, int subject, Location to) {
    boolean coastCounts =
        to.coast().isPresent() && subject != NONE && state.index.isFleet(state.unitNode(subject));
    return Nodes.of(
        state.index.find(to.province()), coastCounts ? Nodes.slot(UnitType.FLEET, to) : 0);
  }

  /** The order that a packed one stands for. The units that it names must be in the state. */
  static Order unpack(KernelState state, int order) {
    BoardIndex index = state.index;
    int province = PackedOrder.province(order);
    return switch (PackedOrder.kind(order)) {
      case NONE -> throw new IllegalArgumentException(order + " is no packed order");
      case WAIVE -> new Order.Waive(index.power(province));
      case HOLD -> new Order.Hold(unit(state, province));
      case DISBAND -> new Order.Disband(unit(state, province));
      case MOVE -> new Order.Move(unit(state, province), place(index, order), false);
      case MOVE_BY_CONVOY -> new Order.Move(unit(state, province), place(index, order), true);
      case RETREAT -> new Order.Retreat(unit(state, province), place(index, order));
      case SUPPORT_HOLD -> new Order.SupportHold(unit(state, province), subject(state, order));
      case SUPPORT_MOVE ->
          new Order.SupportMove(unit(state, province), subject(state, order), place(index, order));
      case CONVOY ->
          new Order.Convoy(
              unit(state, province), subject(state, order), place(index, order).province());
      case BUILD -> new Order.Build(built(state, PackedOrder.destination(order)));
    };
  }

  private static Unit built(KernelState state, int node) {
    Location at = state.index.location(node);
    int owner = state.owners[Nodes.province(node)];
    if (owner == NONE) {
      throw new IllegalArgumentException(
          "nobody owns " + at.province() + ", so nobody builds there");
    }
    return state.index.unit(Nodes.province(node), Nodes.piece(owner, Nodes.slot(node)));
  }

  private static Unit subject(KernelState state, int order) {
    return unit(state, PackedOrder.subject(order));
  }

  private static Unit unit(KernelState state, int province) {
    int piece = state.orderablePiece(province);
    if (piece == NONE) {
      throw new IllegalArgumentException(
          "no unit can be ordered in " + state.index.province(province));
    }
    return state.index.unit(province, piece);
  }

  private static Location place(BoardIndex index, int order) {
    int node = PackedOrder.destination(order);
    if (index.isNode(node)) {
      return index.location(node);
    }
    Optional<Coast> coast = Nodes.coast(Nodes.slot(node));
    return new Location(index.province(Nodes.province(node)), coast);
  }
}

package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Fault;

/**
 * Judges one order by itself. An order is legal if the other units could be ordered so that it
 * would work (DATC 4.E.1).
 */
final class Legality {
  private final BoardIndex index;
  private final ConvoyRoutes routes;

  Legality(BoardIndex index, ConvoyRoutes routes) {
    this.index = index;
    this.routes = routes;
  }

  Fault fault(KernelState state, int order) {
    if (state.winner != NONE) {
      return Fault.GAME_OVER;
    }
    int code = PackedOrder.code(order);
    int province = PackedOrder.province(order);
    if (code == 0
        || code > PackedOrder.WAIVE
        || province >= (code == PackedOrder.WAIVE ? index.powerCount() : index.size)
        || PackedOrder.subject(order) >= index.size
        || PackedOrder.target(order) >= index.size) {
      return Fault.MALFORMED;
    }
    if (!isDue(state.kind, code)) {
      return Fault.WRONG_PHASE;
    }
    if (code < PackedOrder.BUILD && state.orderablePiece(province) == NONE) {
      return Fault.NO_UNIT;
    }
    return switch (code) {
      case PackedOrder.HOLD -> Fault.NONE;
      case PackedOrder.MOVE, PackedOrder.MOVE_BY_CONVOY -> ofMove(state, order);
      case PackedOrder.SUPPORT_HOLD, PackedOrder.SUPPORT_MOVE -> ofSupport(state, order);
      case PackedOrder.CONVOY -> ofConvoy(state, order);
      case PackedOrder.RETREAT -> ofRetreat(state, order);
      case PackedOrder.DISBAND ->
          state.kind == Phase.Kind.RETREAT || state.adjustment(state.occupant(province)) < 0
              ? Fault.NONE
              : Fault.NO_DISBAND_DUE;
      case PackedOrder.BUILD -> ofBuild(state, PackedOrder.destination(order));
      default -> state.adjustment(province) > 0 ? Fault.NONE : Fault.NO_BUILD_DUE;
    };
  }

  static boolean isDue(Phase.Kind kind, int code) {
    if (kind == Phase.Kind.MOVEMENT) {
      return code <= PackedOrder.CONVOY;
    }
    return code == PackedOrder.DISBAND
        || (kind == Phase.Kind.RETREAT ? code == PackedOrder.RETREAT : code >= PackedOrder.BUILD);
  }

  private Fault ofMove(KernelState state, int order) {
    int from = PackedOrder.province(order);
    int node = state.unitNode(from);
    int to = PackedOrder.destination(order);
    boolean mustSail = PackedOrder.code(order) == PackedOrder.MOVE_BY_CONVOY;
    if (Nodes.province(to) == from) {
      return Fault.OWN_PROVINCE;
    }
    if (!mustSail && index.isStep(node, to)) {
      return Fault.NONE;
    }
    if (index.isFleet(node)) {
      return mustSail ? Fault.NOT_AN_ARMY : Fault.UNREACHABLE;
    }
    if (index.isFleet(to) || !index.isNode(to)) {
      return Fault.UNREACHABLE;
    }
    return routes.exists(state, from, Nodes.province(to), NONE)
        ? Fault.NONE
        : Fault.NO_CONVOY_ROUTE;
  }

  private Fault ofSupport(KernelState state, int order) {
    int province = PackedOrder.province(order);
    int subject = PackedOrder.subject(order);
    int target = PackedOrder.target(order);
    if (subject == province) {
      return Fault.OWN_SUPPORT;
    }
    if (state.pieces[subject] == NONE) {
      return Fault.NO_SUBJECT;
    }
    if (!index.reaches(state.unitNode(province), target)) {
      return Fault.SUPPORT_OUT_OF_REACH;
    }
    if (PackedOrder.code(order) == PackedOrder.SUPPORT_HOLD) {
      return subject == target ? Fault.NONE : Fault.MALFORMED;
    }
    int mover = state.unitNode(subject);
    int to = PackedOrder.destination(order);
    boolean anyCoast = Nodes.slot(to) == 0;
    boolean possible =
        (anyCoast ? index.reaches(mover, target) : index.isStep(mover, to))
            || (anyCoast
                && !index.isFleet(mover)
                && routes.exists(state, subject, target, province));
    return possible ? Fault.NONE : Fault.SUBJECT_CANNOT_MOVE;
  }

  private Fault ofConvoy(KernelState state, int order) {
    int fleet = PackedOrder.province(order);
    int army = PackedOrder.subject(order);
    if (!routes.isFerry(state, fleet)) {
      return Fault.CANNOT_CONVOY;
    }
    if (state.pieces[army] == NONE) {
      return Fault.NO_SUBJECT;
    }
    if (index.isFleet(state.unitNode(army))) {
      return Fault.NOT_AN_ARMY;
    }
    routes.explore(state, army);
    return routes.canMatter(fleet, PackedOrder.target(order))
        ? Fault.NONE
        : Fault.FLEET_NOT_ON_ROUTE;
  }

  private Fault ofRetreat(KernelState state, int order) {
    int dislodged = state.findDislodged(PackedOrder.province(order));
    if (!index.isStep(state.dislodgedNode(dislodged), PackedOrder.destination(order))) {
      return Fault.UNREACHABLE;
    }
    return state.mayRetreat(dislodged, PackedOrder.target(order))
        ? Fault.NONE
        : Fault.RETREAT_BARRED;
  }

  private Fault ofBuild(KernelState state, int node) {
    int province = Nodes.province(node);
    int owner = state.owners[province];
    if (owner == NONE || !index.isBuildSite(owner, province)) {
      return Fault.NOT_A_BUILD_SITE;
    }
    if (state.pieces[province] != NONE) {
      return Fault.OCCUPIED;
    }
    if (!index.isNode(node)) {
      return Fault.CANNOT_STAND;
    }
    return state.adjustment(owner) > 0 ? Fault.NONE : Fault.NO_BUILD_DUE;
  }
}

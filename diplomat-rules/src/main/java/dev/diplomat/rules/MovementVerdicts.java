package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Verdict;
import java.util.Arrays;

/** Asks the solved equations of a movement phase why each order ended as it did. */
final class MovementVerdicts {
  /** Nothing is open any more, so what the equations are told to guess does not matter. */
  private static final boolean SETTLED = true;

  private static final Verdict MOVED = Verdict.of(Outcome.MOVED, "moved");
  private static final Verdict SAILED = Verdict.of(Outcome.MOVED, "moved by convoy");
  private static final Verdict HELD = Verdict.of(Outcome.HELD, "held");
  private static final Verdict SUPPORTED = Verdict.of(Outcome.SUPPORTED, "support given");
  private static final Verdict CONVOYED = Verdict.of(Outcome.CONVOYED, "convoyed");
  private static final Verdict NO_CONVOY =
      Verdict.of(Outcome.NO_CONVOY, "no chain of fleets was ordered to convoy the army");
  private static final Verdict NO_CONVOY_NOR_WALK =
      Verdict.of(
          Outcome.NO_CONVOY,
          NO_CONVOY.text() + ", and a move VIA convoy does not fall back to land (DATC 6.G.8)");

  private final KernelState state;
  private final OrderSheet sheet;
  private final Equations equations;

  /** By province: what the unit really tried. */
  private final int[] tried;

  MovementVerdicts(KernelState state, OrderSheet sheet, Equations solved, int[] tried) {
    this.state = state;
    this.sheet = sheet;
    this.equations = solved;
    this.tried = tried;
  }

  OrderResult result(int unit, Order asGiven, boolean isDefault) {
    int dislodger = dislodger(unit);
    return new OrderResult(
        asGiven,
        isDefault,
        verdict(unit, dislodger),
        dislodger == NONE ? null : orderOf(dislodger));
  }

  int dislodger(int unit) {
    return equations.moved(unit) ? NONE : equations.entrant(unit, SETTLED);
  }

  private Order orderOf(int unit) {
    return OrderPacking.unpack(state, tried[unit]);
  }

  private Verdict verdict(int unit, int dislodger) {
    int order = tried[unit];
    if (PackedOrder.isMove(order)) {
      return ofMove(unit);
    }
    if (PackedOrder.isSupport(order)) {
      return ofSupport(unit);
    }
    if (dislodger != NONE) {
      return new Verdict.Contested(
          Outcome.DISLODGED,
          "dislodged by {culprit}, {odds}",
          orderOf(dislodger),
          equations.strength(unit, SETTLED),
          equations.strengthAgainstOccupant(dislodger, SETTLED));
    }
    return PackedOrder.code(order) == PackedOrder.CONVOY ? ofConvoy(unit) : HELD;
  }

  private Verdict ofMove(int mover) {
    if (!equations.arrives(mover, SETTLED)) {
      return ofFailedConvoy(mover);
    }
    int target = sheet.target(mover);
    boolean empty = equations.findsEmpty(mover, SETTLED);
    if (!empty && state.occupant(target) == state.occupant(mover)) {
      return Verdict.of(
          Outcome.BOUNCED,
          "bounced: a power cannot dislodge its own unit, {culprit}",
          orderOf(target));
    }
    int full = equations.strength(mover, SETTLED);
    int attack = empty ? full : equations.strengthAgainstOccupant(mover, SETTLED);
    int opponent = empty ? NONE : target;
    int opposition = empty ? 0 : equations.resistance(mover, SETTLED);
    for (int rival : inOrder(sheet.firstAttacker(target))) {
      int prevents = rival == mover ? 0 : equations.preventStrength(rival, SETTLED);
      if (prevents > opposition) {
        opponent = rival;
        opposition = prevents;
      }
    }
    if (opponent == NONE) {
      return sheet.byConvoy(mover) ? SAILED : MOVED;
    }
    if (equations.moved(mover)) {
      String wording =
          empty ? "moved, beating {culprit}, {odds}" : "moved, dislodging {culprit}, {odds}";
      return new Verdict.Contested(
          Outcome.MOVED, wording, orderOf(empty ? opponent : target), attack, opposition);
    }
    String wording =
        attack < full
            ? "bounced with {culprit}, {odds}: a power's support does not count against its own unit"
            : "bounced with {culprit}, {odds}";
    return new Verdict.Contested(Outcome.BOUNCED, wording, orderOf(opponent), attack, opposition);
  }

  private Verdict ofFailedConvoy(int army) {
    if (equations.isParadox(army)) {
      return Verdict.of(
          Outcome.PARADOX, "the convoy is part of a paradox, and fails by Szykman's rule");
    }
    if (!equations.hadRoute(army)) {
      boolean couldWalk = state.index.reaches(state.unitNode(army), sheet.target(army));
      return couldWalk ? NO_CONVOY_NOR_WALK : NO_CONVOY;
    }
    int sunk = NONE;
    for (int fleet : inOrder(sheet.firstCarrier(army))) {
      if (sunk == NONE
          && PackedOrder.code(tried[fleet]) == PackedOrder.CONVOY
          && dislodger(fleet) != NONE) {
        sunk = fleet;
      }
    }
    return Verdict.of(Outcome.DISRUPTED, "convoy disrupted by {culprit}", orderOf(dislodger(sunk)));
  }

  private Verdict ofSupport(int supporter) {
    int order = sheet.orders[supporter];
    if (!sheet.matches(order)) {
      Order supported = orderOf(PackedOrder.subject(order));
      return PackedOrder.code(order) == PackedOrder.SUPPORT_HOLD
          ? Verdict.of(
              Outcome.VOID,
              "a moving unit gets no hold support: the order was {culprit}",
              supported)
          : Verdict.of(Outcome.VOID, "the support does not match the order, {culprit}", supported);
    }
    for (int attacker : inOrder(sheet.firstAttacker(supporter))) {
      if (equations.cuts(attacker, supporter, SETTLED)) {
        return Verdict.of(Outcome.CUT, "support cut by {culprit}", orderOf(attacker));
      }
    }
    return SUPPORTED;
  }

  private Verdict ofConvoy(int fleet) {
    int order = sheet.orders[fleet];
    int army = PackedOrder.subject(order);
    if (sheet.target(army) != PackedOrder.target(order)) {
      return Verdict.of(
          Outcome.VOID, "the convoy does not match the order, {culprit}", orderOf(army));
    }
    if (!sheet.byConvoy(army)) {
      return Verdict.of(Outcome.VOID, "the army went by land, {culprit}", orderOf(army));
    }
    return equations.arrives(army, SETTLED) ? CONVOYED : ofFailedConvoy(army);
  }

  /** A list of the sheet by province, so that no culprit depends on the sequence of the orders. */
  private int[] inOrder(int first) {
    int count = 0;
    for (int unit = first; unit != NONE; unit = sheet.next(unit)) {
      count++;
    }
    int[] units = new int[count];
    for (int unit = first; unit != NONE; unit = sheet.next(unit)) {
      units[--count] = unit;
    }
    if (units.length > 1) {
      Arrays.sort(units);
    }
    return units;
  }
}

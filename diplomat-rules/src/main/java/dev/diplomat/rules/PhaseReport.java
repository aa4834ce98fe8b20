package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the kernel on one phase, and reads from it a result for each order. */
final class PhaseReport {
  private final Position position;
  private final KernelState state;
  private final KernelState next;
  private final Kernel kernel;
  private final List<Order> given;
  private final int[] packed;
  private final Fault[] faults;
  private final List<OrderResult> results;
  private final int[] effective;
  private int effectiveCount;

  PhaseReport(Kernel kernel, Position position, List<Order> given) {
    this.kernel = kernel;
    this.position = position;
    this.given = given;
    state = position.state;
    // It takes an order to dislodge a unit.
    next = new KernelState(position.board(), state.index, Math.min(state.index.size, given.size()));
    results = new ArrayList<>(Math.min(state.index.size, given.size()) + 1);
    effective = new int[state.index.size + given.size()];
    packed = new int[given.size()];
    faults = new Fault[packed.length];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = OrderPacking.pack(state, given.get(i));
      faults[i] = kernel.legality.fault(state, packed[i]);
    }
  }

  Adjudication adjudication() {
    kernel.adjudicate(state, packed, packed.length, next, faults);
    switch (state.kind) {
      case MOVEMENT -> reportMovement();
      case RETREAT -> reportRetreats();
      case ADJUSTMENT -> reportAdjustments();
    }
    return new Adjudication(
        position, results, Arrays.copyOf(effective, effectiveCount), next.toPosition());
  }

  private void reportMovement() {
    Equations solved = kernel.movement.solved(state, packed);
    int[] tried = new int[state.index.size];
    boolean[] ordered = markConflicts(kernel.sheet.orders);
    int[] units = new int[state.index.size + 1];
    int unitCount = state.listUnits(units);
    for (int i = 0; i < unitCount; i++) {
      tried[units[i]] =
          ordered[units[i]] ? kernel.sheet.orders[units[i]] : PackedOrder.hold(units[i]);
      effective[effectiveCount++] = tried[units[i]];
    }
    MovementVerdicts verdicts = new MovementVerdicts(state, kernel.sheet, solved, tried);
    for (int i = 0; i < packed.length; i++) {
      if (isLegalOrReported(i)) {
        results.add(verdicts.result(PackedOrder.province(packed[i]), given.get(i), false));
      }
    }
    for (int i = 0; i < unitCount; i++) {
      if (!ordered[units[i]]) {
        results.add(verdicts.result(units[i], OrderPacking.unpack(state, tried[units[i]]), true));
      }
    }
    int survivors = next.dislodgedCount;
    for (int power = 0; power < state.index.powerCount(); power++) {
      survivors += next.unitCount(power);
    }
    for (int i = 0; survivors < unitCount && i < unitCount; i++) {
      if (verdicts.dislodger(units[i]) != NONE && next.findDislodged(units[i]) == NONE) {
        results.add(forcedDisband(units[i], "disbanded: dislodged with nowhere to retreat"));
      }
    }
  }

  /** Faults the legal orders that the resolver dropped; returns, by province, who kept one. */
  private boolean[] markConflicts(int[] kept) {
    boolean[] ordered = new boolean[kept.length];
    for (int i = 0; i < packed.length; i++) {
      if (faults[i] == Fault.NONE) {
        int unit = PackedOrder.province(packed[i]);
        ordered[unit] = kept[unit] != PackedOrder.NONE;
        faults[i] = ordered[unit] ? Fault.NONE : Fault.CONFLICTING;
      }
    }
    return ordered;
  }

  private void reportRetreats() {
    int[] kept = kernel.sheet.onePerUnit(state, packed, packed.length);
    boolean[] ordered = markConflicts(kept);
    for (int i = 0; i < packed.length; i++) {
      if (isLegalOrReported(i)) {
        results.add(new OrderResult(given.get(i), false, retreatVerdict(kept, packed[i]), null));
      }
    }
    for (Unit unit : position.dislodged()) {
      int province = state.index.number(unit.province());
      effective[effectiveCount++] =
          ordered[province] ? kept[province] : PackedOrder.disband(province);
      if (!ordered[province]) {
        results.add(forcedDisband(province, "disbanded: it had no legal order to retreat"));
      }
    }
  }

  private Verdict retreatVerdict(int[] kept, int order) {
    if (PackedOrder.code(order) == PackedOrder.DISBAND) {
      return Verdict.of(Outcome.DISBANDED, "disbanded");
    }
    int rival = RetreatResolver.rival(state, kept, order);
    return rival == NONE
        ? Verdict.of(Outcome.RETREATED, "retreated")
        : Verdict.of(
            Outcome.BOUNCED,
            "bounced with {culprit}, and disbanded",
            OrderPacking.unpack(state, kept[rival]));
  }

  private void reportAdjustments() {
    boolean[] disbanded = new boolean[state.index.size];
    for (int i = 0; i < packed.length; i++) {
      if (isLegalOrReported(i)) {
        Verdict verdict =
            switch (PackedOrder.code(packed[i])) {
              case PackedOrder.BUILD -> Verdict.of(Outcome.BUILT, "built");
              case PackedOrder.WAIVE -> Verdict.of(Outcome.WAIVED, "build waived");
              default -> {
                disbanded[PackedOrder.province(packed[i])] = true;
                yield Verdict.of(Outcome.DISBANDED, "disbanded");
              }
            };
        results.add(new OrderResult(given.get(i), false, verdict, null));
        effective[effectiveCount++] = packed[i];
      }
    }
    for (int unit = 0; unit < disbanded.length; unit++) {
      if (state.pieces[unit] != NONE && next.pieces[unit] == NONE && !disbanded[unit]) {
        results.add(
            forcedDisband(
                unit, "disbanded in civil disorder, as the farthest from its power's centres"));
        effective[effectiveCount++] = PackedOrder.disband(unit);
      }
    }
  }

  private OrderResult forcedDisband(int province, String wording) {
    Order order = OrderPacking.unpack(state, PackedOrder.disband(province));
    return new OrderResult(order, true, Verdict.of(Outcome.DISBANDED, wording), null);
  }

  private boolean isLegalOrReported(int i) {
    if (faults[i] != Fault.NONE) {
      String wording = "illegal: " + new FaultWording(position, given.get(i)).of(faults[i]);
      results.add(new OrderResult(given.get(i), false, Verdict.of(Outcome.ILLEGAL, wording), null));
    }
    return faults[i] == Fault.NONE;
  }
}

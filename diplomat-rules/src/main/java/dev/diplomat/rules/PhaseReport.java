package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Fault;
import dev.diplomat.rules.internal.verdict.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Runs the kernel on one phase, and reads from it a result for each order. */
final class PhaseReport {
  /** The results, and the packed orders that the units really tried. */
  static final class Findings {
    final List<OrderResult> results;
    final int[] effectiveOrders;

    private Findings(List<OrderResult> results, int[] effectiveOrders) {
      this.results = Collections.unmodifiableList(results);
      this.effectiveOrders = effectiveOrders;
    }
  }

  private final Position position;
  private final KernelState state;
  private final KernelState next;
  private final Kernel kernel;
  private final Order[] given;
  private final int[] packed;
  private final Fault[] faults;
  private final List<OrderResult> results;
  private final int[] effective;
  private int effectiveCount;

  private PhaseReport(Workspace work, Position position, Order[] given, int[] packed) {
    this.position = position;
    this.given = given;
    this.packed = packed;
    kernel = work.kernel;
    next = work.next;
    state = position.state;
    results = new ArrayList<>(Math.min(state.index.size, given.length) + 1);
    effective = new int[state.index.size + given.length];
    faults = new Fault[packed.length];
    for (int i = 0; i < packed.length; i++) {
      faults[i] = kernel.legality.fault(state, packed[i]);
    }
  }

  static Findings of(Position position, Order[] given, int[] packed) {
    Workspace work = Workspace.borrow(position.board());
    Findings findings = new PhaseReport(work, position, given, packed).findings();
    work.giveBack();
    return findings;
  }

  private Findings findings() {
    kernel.adjudicate(state, packed, packed.length, next, faults);
    switch (state.kind) {
      case MOVEMENT -> reportMovement();
      case RETREAT -> reportRetreats();
      case ADJUSTMENT -> reportAdjustments();
    }
    return new Findings(results, Arrays.copyOf(effective, effectiveCount));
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
        results.add(verdicts.result(PackedOrder.province(packed[i]), given[i], false));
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
        results.add(new OrderResult(given[i], false, retreatVerdict(kept, packed[i]), null));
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
        results.add(new OrderResult(given[i], false, verdict, null));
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
      Verdict verdict = new Verdict.Illegal(position, given[i], faults[i]);
      results.add(new OrderResult(given[i], false, verdict, null));
    }
    return faults[i] == Fault.NONE;
  }
}

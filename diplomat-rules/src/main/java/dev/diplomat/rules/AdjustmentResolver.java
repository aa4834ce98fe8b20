package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Fault;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decides an adjustment phase. The first legal orders count; missing disbands are forced. */
final class AdjustmentResolver {
  private static final int UNREACHED = Short.MAX_VALUE;

  private final BoardIndex index;
  private final Legality legality;
  private final int[] due;
  private final short[] distances;
  private final short[] queue;

  AdjustmentResolver(BoardIndex index, Legality legality) {
    this.index = index;
    this.legality = legality;
    due = new int[index.powerCount()];
    distances = new short[index.size];
    queue = new short[index.size];
  }

  /** If {@code faults} is given, writes there what was wrong with each order. */
  void resolve(
      KernelState state, int[] orders, int count, KernelState next, Fault @Nullable [] faults) {
    next.copyStanding(state);
    // Not capped by the free homes: to waive a build that has no room must not cost one that has.
    for (int power = 0; power < due.length; power++) {
      due[power] = state.centerCount(power) - state.unitCount(power);
    }
    for (int i = 0; i < count; i++) {
      Fault fault = legality.fault(state, orders[i]);
      if (fault == Fault.NONE) {
        fault = carryOut(state, orders[i], next);
      }
      if (faults != null) {
        faults[i] = fault;
      }
    }
    for (int power = 0; power < due.length; power++) {
      if (due[power] < 0) {
        measureFromCenters(state, power);
        for (int i = due[power]; i < 0; i++) {
          next.remove(firstToGo(next, power));
        }
      }
    }
  }

  private Fault carryOut(KernelState state, int order, KernelState next) {
    int code = PackedOrder.code(order);
    if (code == PackedOrder.WAIVE) {
      return spendBuild(PackedOrder.province(order));
    }
    int province =
        code == PackedOrder.BUILD ? PackedOrder.target(order) : PackedOrder.province(order);
    if (next.pieces[province] != state.pieces[province]) {
      return Fault.REPEATED;
    }
    if (code == PackedOrder.BUILD) {
      int power = state.owners[province];
      Fault fault = spendBuild(power);
      if (fault == Fault.NONE) {
        next.place(province, Nodes.piece(power, Nodes.slot(PackedOrder.destination(order))));
      }
      return fault;
    }
    int power = state.occupant(province);
    if (due[power] == 0) {
      return Fault.TOO_MANY_DISBANDS;
    }
    due[power]++;
    next.remove(province);
    return Fault.NONE;
  }

  private Fault spendBuild(int power) {
    if (due[power] == 0) {
      return Fault.TOO_MANY_BUILDS;
    }
    due[power]--;
    return Fault.NONE;
  }

  /** Steps to the nearest centre that the power owns, over land and sea alike (DATC 4.D.8). */
  private void measureFromCenters(KernelState state, int power) {
    Arrays.fill(distances, (short) UNREACHED);
    int count = 0;
    for (int center : index.centers) {
      if (state.owners[center] == power) {
        distances[center] = 0;
        queue[count++] = (short) center;
      }
    }
    for (int i = 0; i < count; i++) {
      for (int next : index.touching[queue[i]]) {
        if (distances[next] == UNREACHED) {
          distances[next] = (short) (distances[queue[i]] + 1);
          queue[count++] = (short) next;
        }
      }
    }
  }

  /** The farthest unit; among equals a fleet, and then the first by the name of its province. */
  private int firstToGo(KernelState state, int power) {
    int first = NONE;
    int firstRank = Integer.MIN_VALUE;
    for (int province = 0; province < index.size; province++) {
      if (state.occupant(province) == power) {
        int fleet = index.isFleet(state.unitNode(province)) ? 1 : 0;
        int rank =
            (2 * distances[province] + fleet) * BoardIndex.MOST_PROVINCES
                - index.nameRank[province];
        if (rank > firstRank) {
          first = province;
          firstRank = rank;
        }
      }
    }
    return first;
  }
}

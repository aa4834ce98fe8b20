package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parameters.SearchParameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the last few phases show of one power: the orders that its units gave from where they now
 * stand, and how given it is to repeating itself. Deadlocked fronts and absent players repeat a
 * lot.
 */
final class Habits {
  /** By unit: its orders from this place, the latest first. */
  private final int[][] recalled;

  private final SearchParameters parameters;
  private int repeats;
  private int changes;

  Habits(Situation situation, Kernel kernel, int power, List<Adjudication> history) {
    parameters = situation.parameters;
    changes = parameters.priorChanges();
    Power who = situation.index.power(power);
    Map<Unit, List<Order>> given = new HashMap<>();
    for (Adjudication phase : history) {
      for (Order order :
          phase.before().phase().isMovement() ? phase.effectiveOrders() : List.<Order>of()) {
        if (order.power().equals(who) && order instanceof Order.ForUnit mine) {
          note(given.computeIfAbsent(mine.unit(), unused -> new ArrayList<>()), order);
        }
      }
    }
    recalled =
        situation.position.units(who).stream()
            .map(
                unit ->
                    given.getOrDefault(unit, List.of()).stream()
                        .mapToInt(order -> kernel.pack(situation.state, order))
                        .filter(order -> order != PackedOrder.NONE)
                        .map(order -> orHold(kernel, situation.state, order))
                        .toArray())
            .toArray(int[][]::new);
  }

  /** A recalled support may be for a unit that has gone since. */
  private static int orHold(Kernel kernel, KernelState state, int order) {
    return kernel.isLegal(state, order) ? order : PackedOrder.hold(PackedOrder.province(order));
  }

  private void note(List<Order> earlier, Order order) {
    if (!earlier.isEmpty()) {
      boolean same = earlier.get(0).equals(order);
      repeats += same ? 1 : 0;
      changes += same ? 0 : 1;
    }
    earlier.add(0, order);
  }

  /** How often, from 0 to below 1, a unit has given the same order as last time it stood there. */
  double strength() {
    return repeats / (double) (repeats + changes);
  }

  /** A plan in which each unit that has stood here before does as it did then. */
  int[] imposedOn(int[] plan, SplitMix64 random) {
    int age = 0;
    while (random.chance(parameters.olderHabitChance() * (1 - strength() * strength()))) {
      age++;
    }
    int[] habitual = plan.clone();
    for (int unit = 0; unit < plan.length; unit++) {
      habitual[unit] =
          recalled[unit].length == 0 ? plan[unit] : recalled[unit][age % recalled[unit].length];
    }
    return habitual;
  }
}

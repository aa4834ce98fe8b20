package dev.diplomat.bots;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import java.util.Arrays;
import java.util.Random;

/** DumbBot's orders for one movement phase. Units are known by their province. */
final class DumbMoves {
  private static final int PRIORITIES = 32_767;

  private final NodeGraph graph;
  private final BoardIndex index;
  private final KernelState state;
  private final int us;
  private final Destinations destinations;
  private final Random random;
  private final int[] units;

  // By province.
  private final int[] orders;
  private final int[] priority;
  private final int[] ticket;
  private final int[] entrant;

  private int tickets;

  DumbMoves(NodeGraph graph, KernelState state, int us, Destinations destinations, Random random) {
    this.graph = graph;
    this.state = state;
    this.us = us;
    this.destinations = destinations;
    this.random = random;
    index = graph.index;
    units = Arrays.stream(graph.provinces).filter(p -> state.occupant(p) == us).toArray();
    orders = new int[index.provinceCount()];
    priority = new int[index.provinceCount()];
    ticket = new int[index.provinceCount()];
    entrant = new int[index.provinceCount()];
    Arrays.fill(orders, PackedOrder.NONE);
    Arrays.fill(entrant, NONE);
  }

  int[] choose() {
    for (int unit : units) {
      enqueue(unit, random.nextInt(PRIORITIES));
    }
    for (int unit = nextToServe(); unit != NONE; unit = nextToServe()) {
      serve(unit);
    }
    for (int unit : units) {
      if (orders[unit] == PackedOrder.hold(unit)) {
        orders[unit] = bestUseOfIdle(unit);
      }
    }
    return Arrays.stream(units).map(unit -> orders[unit]).toArray();
  }

  private void enqueue(int unit, int rank) {
    priority[unit] = rank;
    ticket[unit] = tickets++;
  }

  /** Units that wait for the same one have the same priority, and are served as they came. */
  private boolean precedes(int unit, int other) {
    return priority[unit] == priority[other]
        ? ticket[unit] < ticket[other]
        : priority[unit] > priority[other];
  }

  private int nextToServe() {
    int next = NONE;
    for (int unit : units) {
      if (orders[unit] == PackedOrder.NONE && (next == NONE || precedes(unit, next))) {
        next = unit;
      }
    }
    return next;
  }

  private void serve(int unit) {
    int here = state.unitNode(unit);
    Ranking ranking = Ranking.bestFirst();
    for (int node : graph.neighbors[here]) {
      ranking.offer(node, destinations.value(node));
    }
    ranking.offer(here, destinations.value(here) + 1);
    while (!ranking.isEmpty()) {
      int node = ranking.pick(random);
      if (settleOn(unit, node)) {
        return;
      }
      ranking.strike(other -> other == node);
    }
    orders[unit] = PackedOrder.hold(unit);
  }

  /** Orders the unit, or has it wait for the one in its way. False if the node is of no use. */
  private boolean settleOn(int unit, int node) {
    int target = index.provinceOf(node);
    if (target == unit) {
      orders[unit] = PackedOrder.hold(unit);
      return true;
    }
    if (state.occupant(target) == us
        && orders[target] == PackedOrder.NONE
        && priority[target] >= 0) {
      // Units that wait for each other sink together, until one of them is below zero.
      enqueue(unit, priority[target] - 1);
      return true;
    }
    if (entrant[target] != NONE || stays(target)) {
      orders[unit] = usefulSupport(unit, target);
      return orders[unit] != PackedOrder.NONE;
    }
    orders[unit] = PackedOrder.move(unit, node);
    entrant[target] = unit;
    return true;
  }

  private boolean stays(int province) {
    return orders[province] != PackedOrder.NONE && !PackedOrder.isMove(orders[province]);
  }

  /** A support into a province where rivals could outmatch our unit, or else no order. */
  private int usefulSupport(int unit, int target) {
    if (entrant[target] != NONE) {
      return destinations.rivalry(target) > 0
          ? PackedOrder.supportMove(unit, entrant[target], target)
          : PackedOrder.NONE;
    }
    return stays(target) && destinations.rivalry(target) > 1
        ? PackedOrder.supportHold(unit, target)
        : PackedOrder.NONE;
  }

  private int bestUseOfIdle(int unit) {
    int best = PackedOrder.hold(unit);
    long bestValue = 0;
    for (int node : graph.neighbors[state.unitNode(unit)]) {
      int support = usefulSupport(unit, index.provinceOf(node));
      if (support != PackedOrder.NONE && destinations.value(node) > bestValue) {
        best = support;
        bestValue = destinations.value(node);
      }
    }
    return best;
  }
}

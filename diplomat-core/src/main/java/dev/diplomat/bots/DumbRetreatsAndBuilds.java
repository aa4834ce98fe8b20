package dev.diplomat.bots;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.PackedOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** DumbBot's retreats, builds and removals. */
final class DumbRetreatsAndBuilds {
  private final NodeGraph graph;
  private final BoardIndex index;
  private final KernelState state;
  private final int us;
  private final Destinations destinations;
  private final Random random;

  DumbRetreatsAndBuilds(
      NodeGraph graph, KernelState state, int us, Destinations destinations, Random random) {
    this.graph = graph;
    this.state = state;
    this.us = us;
    this.destinations = destinations;
    this.random = random;
    index = graph.index;
  }

  int[] retreats() {
    List<Integer> dislodged = new ArrayList<>();
    for (int province : graph.provinces) {
      for (int i = 0; i < state.dislodgedCount(); i++) {
        if (state.dislodgedPower(i) == us && index.provinceOf(state.dislodgedNode(i)) == province) {
          dislodged.add(i);
        }
      }
    }
    Collections.shuffle(dislodged, random);
    BitSet taken = new BitSet();
    int[] orders = new int[dislodged.size()];
    for (int i = 0; i < orders.length; i++) {
      orders[i] = retreat(dislodged.get(i), taken);
    }
    return orders;
  }

  private int retreat(int dislodged, BitSet taken) {
    int from = state.dislodgedNode(dislodged);
    Ranking ranking = Ranking.bestFirst();
    for (int node : graph.neighbors[from]) {
      if (state.mayRetreat(dislodged, index.provinceOf(node))) {
        ranking.offer(node, destinations.value(node));
      }
    }
    while (!ranking.isEmpty()) {
      int node = ranking.pick(random);
      if (!taken.get(index.provinceOf(node))) {
        taken.set(index.provinceOf(node));
        return PackedOrder.retreat(index.provinceOf(from), node);
      }
      ranking.strike(other -> other == node);
    }
    return PackedOrder.disband(index.provinceOf(from));
  }

  int[] builds(int count) {
    Ranking ranking = Ranking.bestFirst();
    for (int node : graph.nodes) {
      int p = index.provinceOf(node);
      if (state.owner(p) == us
          && index.isBuildSite(us, p)
          && state.occupant(p) == KernelState.NONE) {
        ranking.offer(node, destinations.value(node));
      }
    }
    int[] orders = new int[count];
    for (int i = 0; i < count; i++) {
      if (ranking.isEmpty()) {
        orders[i] = PackedOrder.waive(us);
      } else {
        int node = ranking.pick(random);
        ranking.strike(other -> index.provinceOf(other) == index.provinceOf(node));
        orders[i] = PackedOrder.build(node);
      }
    }
    return orders;
  }

  int[] removals(int count) {
    Ranking ranking = Ranking.worstFirst();
    BitSet removed = new BitSet();
    int[] orders = new int[count];
    for (int i = 0; i < count; i++) {
      // Units of equal value hide one another, so the ranking may run out and need refilling.
      if (ranking.isEmpty()) {
        for (int p : graph.provinces) {
          if (state.occupant(p) == us && !removed.get(p)) {
            ranking.put(state.unitNode(p), destinations.value(state.unitNode(p)));
          }
        }
      }
      int node = ranking.pick(random);
      ranking.strike(other -> other == node);
      removed.set(index.provinceOf(node));
      orders[i] = PackedOrder.disband(index.provinceOf(node));
    }
    return orders;
  }
}

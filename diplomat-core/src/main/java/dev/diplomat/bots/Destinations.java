package dev.diplomat.bots;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;

/** What each node of a position is worth to a DumbBot, and how contested each province is. */
final class Destinations {
  private static final int[] FAR_WEIGHTS = {30, 10, 6, 5, 4, 3, 2, 1};
  private static final int BLUR_DIVISOR = 5;
  private static final int LOCAL_WEIGHT = 1000;

  private record Weights(int attack, int defence, int here, int nextDoor) {
    static Weights of(Season season) {
      return switch (season) {
        case SPRING -> new Weights(700, 300, 100, 1000);
        case FALL -> new Weights(600, 400, 1000, 100);
        case WINTER -> new Weights(700, 300, 1000, 100);
      };
    }

    int atDistance(int distance) {
      return distance == 0 ? here : distance == 1 ? nextDoor : FAR_WEIGHTS[distance - 2];
    }
  }

  private final NodeGraph graph;
  private final BoardIndex index;
  private final long[] values;

  // By province.
  private final long[] attack;
  private final long[] defence;
  private final int[] strength;
  private final int[] rivalry;

  Destinations(NodeGraph graph, KernelState state, int us) {
    this.graph = graph;
    index = graph.index;
    values = new long[index.nodeLimit()];
    attack = new long[index.provinceCount()];
    defence = new long[index.provinceCount()];
    strength = new int[index.provinceCount()];
    rivalry = new int[index.provinceCount()];
    valueTargets(state, us);
    countUnits(state, us);
    spread(Weights.of(state.season()));
    for (int node : graph.nodes) {
      int p = index.provinceOf(node);
      values[node] +=
          LOCAL_WEIGHT * (state.season() == Season.WINTER ? defence[p] : strength[p] - rivalry[p]);
    }
  }

  long value(int node) {
    return values[node];
  }

  /** The most units that one other power has in or next to a province. */
  int rivalry(int province) {
    return rivalry[province];
  }

  private static long size(long centers) {
    return centers * centers + 4 * centers + 16;
  }

  private void valueTargets(KernelState state, int us) {
    int unowned = 0;
    for (int p : graph.provinces) {
      unowned += index.isCenter(p) && state.owner(p) == NONE ? 1 : 0;
    }
    for (int p : graph.provinces) {
      int owner = state.owner(p);
      if (index.isCenter(p) && owner != us) {
        attack[p] = size(owner == NONE ? unowned : state.centerCount(owner));
      }
    }
  }

  private void countUnits(KernelState state, int us) {
    int[][] reach = new int[index.powerCount()][index.provinceCount()];
    for (int p : graph.provinces) {
      int power = state.occupant(p);
      if (power == NONE) {
        continue;
      }
      reach[power][p]++;
      for (int node : graph.neighbors[state.unitNode(p)]) {
        int to = index.provinceOf(node);
        reach[power][to]++;
        if (power != us && state.owner(to) == us) {
          defence[to] = Math.max(defence[to], size(state.centerCount(power)));
        }
      }
    }
    for (int p : graph.provinces) {
      strength[p] = reach[us][p];
      for (int power = 0; power < reach.length; power++) {
        rivalry[p] = power == us ? rivalry[p] : Math.max(rivalry[p], reach[power][p]);
      }
    }
  }

  private void spread(Weights weights) {
    long[] layer = new long[values.length];
    long[] next = new long[values.length];
    for (int node : graph.nodes) {
      int p = index.provinceOf(node);
      layer[node] = weights.attack() * attack[p] + weights.defence() * defence[p];
      values[node] = weights.atDistance(0) * layer[node];
    }
    for (int distance = 1; distance < FAR_WEIGHTS.length + 2; distance++) {
      int weight = weights.atDistance(distance);
      for (int node : graph.nodes) {
        next[node] = (layer[node] + sumAround(node, layer)) / BLUR_DIVISOR;
        values[node] += weight * next[node];
      }
      long[] spent = layer;
      layer = next;
      next = spent;
    }
  }

  /** Of several coasts of one province, only the best counts. */
  private long sumAround(int node, long[] layer) {
    long sum = 0;
    long best = 0;
    int province = NONE;
    for (int neighbor : graph.neighbors[node]) {
      if (index.provinceOf(neighbor) != province) {
        province = index.provinceOf(neighbor);
        sum += best;
        best = 0;
      }
      best = Math.max(best, layer[neighbor]);
    }
    return sum + best;
  }
}

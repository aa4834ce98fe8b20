package dev.diplomat.search.internal.board;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What the search needs to know of a board: neighbours and distances. */
public final class Geography {
  /** Distances are in half moves, so that going by sea can cost an army a move and a half. */
  public static final int STEP = 2;

  public static final int FAR = 63;
  private static final int SEA_STEP = 3;

  public final BoardIndex index;
  public final int[] centers;
  public final int[] nodes;

  /** By node: the nodes one move away. */
  public final int[][] steps;

  /** By province: the army's node, or none at sea. */
  public final int[] armyNodes;

  /** By province: the provinces next to it. */
  public final int[][] borders;

  /** By province: the provinces next to it by water. */
  public final int[][] byWater;

  /** By centre, as numbered in {@link #centers}, and node: how far a unit there is from it. */
  public final byte[][] distances;

  public Geography(BoardIndex index) {
    this.index = index;
    int size = index.provinceCount();
    centers = IntStream.range(0, size).filter(index::isCenter).toArray();
    steps = new int[index.nodeLimit()][];
    armyNodes = new int[size];
    borders = new int[size][];
    byWater = new int[size][];
    int[] all = new int[index.nodeLimit()];
    int nodeCount = 0;
    for (int province = 0; province < size; province++) {
      int[] here = index.nodes(province);
      armyNodes[province] = index.isFleet(here[0]) ? KernelState.NONE : here[0];
      for (int node : here) {
        steps[node] = index.neighbors(node);
        all[nodeCount++] = node;
      }
      borders[province] = provincesReachedFrom(here, 0);
      byWater[province] =
          provincesReachedFrom(here, armyNodes[province] == KernelState.NONE ? 0 : 1);
    }
    nodes = Arrays.copyOf(all, nodeCount);

    distances = new byte[centers.length][];
    Arrays.setAll(distances, center -> distancesTo(centers[center]));
  }

  /** Adds 1 at a node, a half at each node one move away, and a quarter at each two moves away. */
  public void spread(int node, double[] density) {
    BitSet reached = new BitSet();
    reached.set(node);
    density[node] += 1;
    for (int next : steps[node]) {
      reached.set(next);
      density[next] += 0.5;
    }
    for (int next : steps[node]) {
      for (int beyond : steps[next]) {
        density[beyond] += reached.get(beyond) ? 0 : 0.25;
        reached.set(beyond);
      }
    }
  }

  /**
   * Where a dislodged unit will likely go: a centre to take, an own centre, or the best connected
   * place. None if it cannot retreat.
   */
  public int likelyRefuge(KernelState outcome, int dislodged) {
    int best = KernelState.NONE;
    int bestRank = -1;
    for (int node : steps[outcome.dislodgedNode(dislodged)]) {
      int province = index.provinceOf(node);
      if (outcome.mayRetreat(dislodged, province)) {
        int prize =
            !index.isCenter(province)
                ? 0
                : outcome.owner(province) == outcome.dislodgedPower(dislodged) ? 1 : 2;
        int rank = prize * nodes.length + steps[node].length;
        if (rank > bestRank) {
          best = node;
          bestRank = rank;
        }
      }
    }
    return best;
  }

  private int[] provincesReachedFrom(int[] here, int first) {
    BitSet reached = new BitSet();
    for (int i = first; i < here.length; i++) {
      for (int next : steps[here[i]]) {
        reached.set(index.provinceOf(next));
      }
    }
    return reached.stream().toArray();
  }

  private byte[] distancesTo(int center) {
    byte[] found = new byte[index.nodeLimit()];
    Arrays.fill(found, (byte) FAR);
    int[] queue = new int[nodes.length];
    int count = 0;
    for (int node : index.nodes(center)) {
      if (index.isFleet(node)) {
        found[node] = 0;
        queue[count++] = node;
      }
    }
    for (int i = 0; i < count; i++) {
      for (int next : steps[queue[i]]) {
        if (found[queue[i]] + STEP < found[next]) {
          found[next] = (byte) (found[queue[i]] + STEP);
          queue[count++] = next;
        }
      }
    }
    byte[] marches = marchesTo(center);
    for (int province = 0; province < marches.length; province++) {
      if (armyNodes[province] != KernelState.NONE) {
        found[armyNodes[province]] = marches[province];
      }
    }
    return found;
  }

  /** By province: an army's distance, which may take it over the sea. */
  private byte[] marchesTo(int center) {
    int size = index.provinceCount();
    byte[] found = new byte[size];
    Arrays.fill(found, (byte) FAR);
    Frontier frontier = new Frontier(found);
    frontier.offer(center, 0);
    while (frontier.hasNext()) {
      int from = frontier.next();
      if (armyNodes[from] != KernelState.NONE) {
        for (int next : steps[armyNodes[from]]) {
          frontier.offer(index.provinceOf(next), found[from] + STEP);
        }
      }
      for (int next : byWater[from]) {
        if (index.allowsConvoy(next) || index.allowsConvoy(from)) {
          frontier.offer(next, found[from] + (index.allowsConvoy(next) ? SEA_STEP : STEP));
        }
      }
    }
    return found;
  }

  /** Provinces whose distance has just fallen. */
  private static final class Frontier {
    private final byte[] distances;
    private final int[] ring;
    private final boolean[] waiting;
    private int first;
    private int count;

    Frontier(byte[] distances) {
      this.distances = distances;
      ring = new int[distances.length];
      waiting = new boolean[distances.length];
    }

    void offer(int province, int distance) {
      if (distance < distances[province]) {
        distances[province] = (byte) distance;
        if (!waiting[province]) {
          waiting[province] = true;
          ring[(first + count++) % ring.length] = province;
        }
      }
    }

    boolean hasNext() {
      return count > 0;
    }

    int next() {
      int province = ring[first];
      first = (first + 1) % ring.length;
      count--;
      waiting[province] = false;
      return province;
    }
  }
}

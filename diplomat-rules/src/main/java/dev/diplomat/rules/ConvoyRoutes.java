package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/** Finds chains of fleets that could carry an army. */
final class ConvoyRoutes {
  /**
   * Listing the routes with no fleet to spare can take exponential time on a board made for it.
   * Past this many steps for one army, every fleet linked to the army counts as useful to it.
   */
  private static final int MOST_STEPS = 20_000;

  private final BoardIndex index;
  private final int words;
  private final int[] queue;
  private final boolean[] seen;

  /** By province: how many links of the route being walked, the army included, lie next to it. */
  private final short[] nearLinks;

  /** By province: how many fleets of the route being walked lie next to it. */
  private final short[] nearFleets;

  private final long[] route;

  /** By landing: the set of fleets that lie on a route to it with no fleet to spare. */
  private final long[] useful;

  /** By landing: the set of fleets that lie on every route to it. */
  private final long[] needed;

  private final boolean[] isLanding;
  private final short[] landings;
  private int landingCount;
  private int stepsLeft;

  ConvoyRoutes(BoardIndex index) {
    this.index = index;
    words = (index.size + Long.SIZE - 1) / Long.SIZE;
    queue = new int[index.size];
    seen = new boolean[index.size];
    nearLinks = new short[index.size];
    nearFleets = new short[index.size];
    route = new long[words];
    useful = new long[index.size * words];
    needed = new long[index.size * words];
    isLanding = new boolean[index.size];
    landings = new short[index.size];
  }

  boolean isFerry(KernelState state, int province) {
    int piece = state.pieces[province];
    return piece != NONE && Nodes.slot(piece) != Nodes.ARMY && index.allowsConvoy[province];
  }

  boolean canEmbark(KernelState state, int army) {
    int fleets = 0;
    for (int sea : index.ferries[army]) {
      // An empty province has all bits set, and an army's slot none.
      fleets |= Nodes.slot(state.pieces[sea] & ~(state.pieces[sea] >> 31));
    }
    return fleets != 0;
  }

  /** Whether the fleets on the board, less the one in {@code without}, link two provinces. */
  boolean exists(KernelState state, int from, int to, int without) {
    if (from == to || !index.isNode(Nodes.of(to, Nodes.ARMY))) {
      return false;
    }
    // Most convoys need one fleet.
    for (int sea : index.ferries[from]) {
      if (index.meetByWater(sea, to) && isFerry(state, sea) && sea != without) {
        return true;
      }
    }
    int count = flood(state, from, to, without);
    for (int i = 1; i < count; i++) {
      if (index.meetByWater(queue[i], to)) {
        return true;
      }
    }
    return false;
  }

  /** Fills the queue with an army's province and then the fleets linked to it. */
  private int flood(KernelState state, int from, int avoided, int alsoAvoided) {
    int count = 0;
    queue[count++] = from;
    for (int i = 0; i < count; i++) {
      for (int next : index.ferries[queue[i]]) {
        if (isFerry(state, next) && !seen[next] && next != avoided && next != alsoAvoided) {
          seen[next] = true;
          queue[count++] = next;
        }
      }
    }
    for (int i = 1; i < count; i++) {
      seen[queue[i]] = false;
    }
    return count;
  }

  /** Finds where an army could land, and which fleets could matter to each landing. */
  void explore(KernelState state, int army) {
    for (int i = 0; i < landingCount; i++) {
      isLanding[landings[i]] = false;
    }
    landingCount = 0;
    stepsLeft = MOST_STEPS;
    extend(state, army, army);
    if (stepsLeft < 0) {
      countAllLinkedFleets(state, army);
    }
  }

  private void extend(KernelState state, int army, int last) {
    int[] ferries = index.ferries[last];
    for (int next : ferries) {
      nearLinks[next]++;
    }
    for (int next : ferries) {
      // A fleet next to an earlier link as well would make the last link needless.
      if (isFerry(state, next) && nearLinks[next] == 1 && !isOnRoute(next) && --stepsLeft >= 0) {
        board(state, army, next);
      }
    }
    for (int next : ferries) {
      nearLinks[next]--;
    }
  }

  private void board(KernelState state, int army, int fleet) {
    route[fleet >> 6] ^= 1L << fleet;
    for (int shore : index.shores[fleet]) {
      if (nearFleets[shore]++ == 0 && shore != army && !isOnRoute(shore)) {
        addRouteTo(shore);
      }
    }
    extend(state, army, fleet);
    for (int shore : index.shores[fleet]) {
      nearFleets[shore]--;
    }
    route[fleet >> 6] ^= 1L << fleet;
  }

  private void countAllLinkedFleets(KernelState state, int army) {
    int count = flood(state, army, NONE, NONE);
    for (int i = 1; i < count; i++) {
      route[queue[i] >> 6] |= 1L << queue[i];
    }
    for (int shore = 0; shore < index.size; shore++) {
      if (exists(state, army, shore, NONE)) {
        addRouteTo(shore);
        useful[shore * words + (shore >> 6)] &= ~(1L << shore);
      }
    }
    Arrays.fill(route, 0);
  }

  private boolean isOnRoute(int province) {
    return (route[province >> 6] >>> province & 1) != 0;
  }

  private void addRouteTo(int shore) {
    boolean known = isLanding[shore];
    if (!known) {
      isLanding[shore] = true;
      landings[landingCount++] = (short) shore;
    }
    for (int word = 0; word < words; word++) {
      useful[shore * words + word] = route[word] | (known ? useful[shore * words + word] : 0);
      needed[shore * words + word] = route[word] & (known ? needed[shore * words + word] : -1L);
    }
  }

  int landingCount() {
    return landingCount;
  }

  int landing(int i) {
    return landings[i];
  }

  /** Whether a fleet could matter to the last army explored (DATC 6.G.19). */
  boolean canMatter(int fleet, int landing) {
    return isLanding[landing] && (useful[landing * words + (fleet >> 6)] >>> fleet & 1) != 0;
  }

  /** Whether the last army explored could not get to one of its landings without a fleet. */
  boolean isNeeded(KernelState state, int army, int fleet, int landing) {
    return stepsLeft < 0
        ? !exists(state, army, landing, fleet)
        : (needed[landing * words + (fleet >> 6)] >>> fleet & 1) != 0;
  }

  /** The first fleet from {@code from} on that could matter to a landing, or none. */
  int nextUseful(int landing, int from) {
    for (int word = from >> 6; word < words; word++) {
      long left = useful[landing * words + word] & (word == from >> 6 ? -1L << from : -1L);
      if (left != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(left);
      }
    }
    return NONE;
  }
}

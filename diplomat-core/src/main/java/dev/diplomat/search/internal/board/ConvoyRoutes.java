package dev.diplomat.search.internal.board;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The shortest chains of fleets from one army to each shore. */
public final class ConvoyRoutes {
  private static final int NONE = KernelState.NONE;

  private final int start;

  /** By province reached, as a fleet's station or as a landing: the province before it. */
  private final Map<Integer, Integer> stations = new LinkedHashMap<>();

  private final Map<Integer, Integer> landings = new LinkedHashMap<>();

  /** {@code available} is asked about the provinces of the fleets that could convoy. */
  public ConvoyRoutes(Geography geography, KernelState state, int start, IntPredicate available) {
    this.start = start;
    List<Integer> queue = new ArrayList<>(List.of(start));
    for (int i = 0; i < queue.size(); i++) {
      int from = queue.get(i);
      for (int next : geography.byWater[from]) {
        if (i > 0
            && next != start
            && geography.armyNodes[next] != NONE
            && !stations.containsKey(next)) {
          landings.putIfAbsent(next, from);
        }
        if (canConvoy(geography.index, state, next)
            && available.test(next)
            && stations.putIfAbsent(next, from) == null) {
          queue.add(next);
        }
      }
    }
  }

  /** Whether a fleet stands in a province from which it could convoy. */
  public static boolean canConvoy(BoardIndex index, KernelState state, int province) {
    return state.occupant(province) != NONE
        && index.allowsConvoy(province)
        && index.isFleet(state.unitNode(province));
  }

  public Set<Integer> landings() {
    return landings.keySet();
  }

  /** The provinces of the fleets that carry the army to a shore; none if they cannot. */
  public int[] routeTo(int shore) {
    List<Integer> fleets = new ArrayList<>();
    for (int at = landings.getOrDefault(shore, start);
        at != start;
        at = stations.getOrDefault(at, start)) {
      fleets.add(at);
    }
    return fleets.stream().mapToInt(Integer::intValue).toArray();
  }
}

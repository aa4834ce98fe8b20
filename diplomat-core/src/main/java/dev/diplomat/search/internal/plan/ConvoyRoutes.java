package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.internal.board.Situation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The shortest chains of a side's own fleets from one army to each shore. */
final class ConvoyRoutes {
  private static final int NONE = KernelState.NONE;

  private final MoveOptions moves;
  private final int start;

  /** By province reached, as a fleet's station or as a landing: the province before it. */
  private final Map<Integer, Integer> stations = new LinkedHashMap<>();

  private final Map<Integer, Integer> landings = new LinkedHashMap<>();

  /** {@code available} is asked about the side's units, by their number. */
  ConvoyRoutes(MoveOptions moves, int start, IntPredicate available) {
    this.moves = moves;
    this.start = start;
    Situation situation = moves.situation;
    List<Integer> queue = new ArrayList<>(List.of(start));
    for (int i = 0; i < queue.size(); i++) {
      int from = queue.get(i);
      for (int next : situation.geography.byWater[from]) {
        if (i > 0
            && next != start
            && situation.geography.armyNodes[next] != NONE
            && !stations.containsKey(next)) {
          landings.putIfAbsent(next, from);
        }
        int unit = moves.unitIn[next];
        if (unit != NONE
            && situation.index.allowsConvoy(next)
            && situation.index.isFleet(situation.state.unitNode(next))
            && available.test(unit)
            && stations.putIfAbsent(next, from) == null) {
          queue.add(next);
        }
      }
    }
  }

  Set<Integer> landings() {
    return landings.keySet();
  }

  /** The units that carry the army to a shore; none if they cannot. */
  int[] routeTo(int shore) {
    List<Integer> fleets = new ArrayList<>();
    for (int at = landings.getOrDefault(shore, start);
        at != start;
        at = stations.getOrDefault(at, start)) {
      fleets.add(moves.unitIn[at]);
    }
    return fleets.stream().mapToInt(Integer::intValue).toArray();
  }
}

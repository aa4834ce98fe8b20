package dev.diplomat.bots;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * Nodes in order of value, from which DumbBot picks with some noise. As in the original, a ranking
 * holds one node of each value.
 */
final class Ranking {
  private static final int PERCENT = 100;
  private static final int CHANCE_OF_DOUBT = 50;

  /** Turns a relative lead into percent of safety: a lead of a fifth is never passed over. */
  private static final int LEAD_SCALE = 500;

  private final NavigableMap<Long, Integer> nodes;

  private Ranking(Comparator<Long> order) {
    nodes = new TreeMap<>(order);
  }

  static Ranking bestFirst() {
    return new Ranking(Comparator.reverseOrder());
  }

  static Ranking worstFirst() {
    return new Ranking(Comparator.naturalOrder());
  }

  /** Adds a node unless another has its value. */
  void offer(int node, long value) {
    nodes.putIfAbsent(value, node);
  }

  /** Adds a node in place of any other of its value. */
  void put(int node, long value) {
    nodes.put(value, node);
  }

  void strike(IntPredicate struck) {
    nodes.values().removeIf(struck::test);
  }

  boolean isEmpty() {
    return nodes.isEmpty();
  }

  int pick(Random random) {
    Iterator<Map.Entry<Long, Integer>> entries = nodes.entrySet().iterator();
    Map.Entry<Long, Integer> current = entries.next();
    while (entries.hasNext()) {
      Map.Entry<Long, Integer> next = entries.next();
      long value = current.getKey();
      long lead = value == 0 ? 0 : LEAD_SCALE * (value - next.getKey()) / value;
      if (random.nextInt(PERCENT) >= CHANCE_OF_DOUBT || random.nextInt(PERCENT) < lead) {
        break;
      }
      current = next;
    }
    return current.getValue();
  }
}

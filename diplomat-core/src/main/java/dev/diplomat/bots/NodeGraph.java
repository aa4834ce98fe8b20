package dev.diplomat.bots;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.BoardIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A board's nodes and their neighbours, in the order in which the DAIDE protocol numbers provinces.
 * DumbBot breaks ties by that order. The nodes of a province stand together in every array.
 */
final class NodeGraph {
  final Board board;
  final BoardIndex index;

  /** Every node. */
  final int[] nodes;

  /** Every province. */
  final int[] provinces;

  /** By node: the nodes one move away. */
  final int[][] neighbors;

  NodeGraph(Board board) {
    this.board = board;
    index = board.index();
    provinces =
        IntStream.range(0, index.provinceCount())
            .boxed()
            .sorted(Comparator.comparingInt(this::category))
            .mapToInt(Integer::intValue)
            .toArray();
    nodes = Arrays.stream(provinces).flatMap(p -> Arrays.stream(index.nodes(p))).toArray();
    int[] rank = new int[index.nodeLimit()];
    for (int i = 0; i < nodes.length; i++) {
      rank[nodes[i]] = i;
    }
    neighbors = new int[index.nodeLimit()][];
    for (int node : nodes) {
      neighbors[node] =
          Arrays.stream(index.neighbors(node))
              .map(n -> rank[n])
              .sorted()
              .map(r -> nodes[r])
              .toArray();
    }
  }

  /** Inland, sea, coastal, then split-coast provinces; within each, the centres last. */
  private int category(int province) {
    int[] within = index.nodes(province);
    int shape =
        within.length == 1 ? (index.isFleet(within[0]) ? 1 : 0) : Math.min(within.length, 3);
    return 2 * shape + (index.isCenter(province) ? 1 : 0);
  }
}

package dev.diplomat.bots;

import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** See {@link Bots#dumbBot}. */
final class DumbBot implements Player {
  private record Tools(NodeGraph graph, Kernel kernel) {}

  private final Seat seat;

  /** Made for the board of the first turn, and again if a later turn is on another. */
  private @Nullable Tools tools;

  DumbBot(Seat seat) {
    this.seat = seat;
  }

  @Override
  public List<Order> orders(Turn turn) {
    if (tools == null || !tools.graph().board.equals(turn.board())) {
      tools = new Tools(new NodeGraph(turn.board()), new Kernel(turn.board()));
    }
    Kernel kernel = tools.kernel();
    KernelState state = KernelState.of(turn.position());
    return Arrays.stream(choose(turn, tools.graph(), state))
        .mapToObj(order -> kernel.unpack(state, order))
        .toList();
  }

  private int[] choose(Turn turn, NodeGraph graph, KernelState state) {
    int us = graph.index.number(turn.power());
    Random random = seat.random(turn.phase());
    Destinations destinations = new Destinations(graph, state, us);
    DumbRetreatsAndBuilds upkeep =
        new DumbRetreatsAndBuilds(graph, state, us, destinations, random);
    int adjustment = turn.position().adjustment(turn.power());
    return switch (state.kind()) {
      case MOVEMENT -> new DumbMoves(graph, state, us, destinations, random).choose();
      case RETREAT -> upkeep.retreats();
      case ADJUSTMENT -> adjustment > 0 ? upkeep.builds(adjustment) : upkeep.removals(-adjustment);
    };
  }
}

package dev.diplomat.agent;

import dev.diplomat.rules.Position;

/**
 * Whether to settle for a draw: when another is about to win, or when nothing has moved for years.
 */
final class Draws {
  /** Movement phases without a change of owner after which even the leader gives up hope. */
  private static final double PATIENCE = 12;

  private Draws() {}

  static boolean accepts(Office office) {
    Position position = office.position;
    double own = position.centerCount(office.self);
    int best = position.survivors().stream().mapToInt(position::centerCount).max().orElse(0);
    return office.decide(
        Choice.Topic.ACCEPT,
        new Weighing("A draw", "accepted")
            .with("seasons of deadlock", office.memory.quietSeasons, 1 / PATIENCE)
            .with(
                "our distance behind the leader",
                (best - own) / position.board().victoryCenters(),
                2)
            .against(1));
  }
}

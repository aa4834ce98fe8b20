package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Position;

/** Whether to draw: when another is about to win, or when nothing has moved for years. */
public final class StandardDrawPolicy implements DrawPolicy {
  @Override
  public Selection<Step> select(Situation given, Step step) {
    AgentSituation situation = AgentSituation.of(given);
    if (step == Step.PROPOSE) {
      return Ruling.no(step, "It leaves it to others to propose a draw.");
    }
    Position position = situation.position();
    double own = position.centerCount(situation.power());
    int best = position.survivors().stream().mapToInt(position::centerCount).max().orElse(0);
    return new Weighing("A draw", "accepted")
        .with(
            "seasons of deadlock",
            situation.memory().quietSeasons(),
            1 / situation.parameters().patience())
        .with(
            "our distance behind the leader",
            (best - own) / position.board().victoryCenters(),
            situation.parameters().distanceWeight())
        .against(1, step);
  }
}

package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.internal.explain.OrderDeliberation;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import java.util.function.Supplier;

/**
 * Writes a phase's orders: the paper's Moves before a movement phase, and its Retreats and builds
 * before any other. One search serves both.
 */
final class OrderWriter implements GoalProcess {
  private final Supplier<AgentSituation> situations;
  private final Policies policies;

  OrderWriter(Supplier<AgentSituation> situations, Policies policies) {
    this.situations = situations;
    this.policies = policies;
  }

  @Override
  public void handle(Note note) {
    if (note instanceof Note.OrdersDue due) {
      AgentSituation situation = situations.get();
      due.receiver()
          .accept(
              OrderDeliberation.of(
                  OrderBasis.of(situation), found -> policies.strategy(situation, found)));
    }
  }
}

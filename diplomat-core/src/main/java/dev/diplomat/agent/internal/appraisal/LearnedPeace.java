package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.value.ValueModel;
import java.util.function.BiPredicate;

/** What the learned value expects of a peace: its forecast with the pact, less that without. */
final class LearnedPeace {
  private LearnedPeace() {}

  /** In centres, given who else is at peace; 0 if the agent's value has no net. */
  static double worth(
      AgentSituation situation, Power power, Power partner, BiPredicate<Power, Power> atPeace) {
    if (!(situation.settings().evaluation() instanceof ValueModel model)) {
      return 0;
    }
    BoardIndex index = situation.position().board().index();
    Pacts pacts = Pacts.NONE;
    for (int one = 0; one < index.powerCount(); one++) {
      for (int other = 0; other < one; other++) {
        pacts = pacts.withPeace(one, other, atPeace.test(index.power(one), index.power(other)));
      }
    }
    return model.worthOfPeace(
        situation.position(), pacts, index.number(power), index.number(partner));
  }
}

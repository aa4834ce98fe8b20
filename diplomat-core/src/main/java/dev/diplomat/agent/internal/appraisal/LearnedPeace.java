package dev.diplomat.agent.internal.appraisal;

import com.google.common.primitives.Doubles;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.value.ValueModel;
import java.util.function.BiPredicate;

/** What the learned value expects of a peace: its forecast with the pact, less that without. */
final class LearnedPeace {
  /** In centres. Without a bound, some offers would be refused in every game, as all could tell. */
  private static final double MOST = 1.5;

  private final AgentSituation situation;
  private final BoardIndex index;
  private final Pacts pacts;

  LearnedPeace(AgentSituation situation, BiPredicate<Power, Power> atPeace) {
    this.situation = situation;
    index = situation.position().board().index();
    Pacts found = Pacts.NONE;
    for (int one = 0; one < index.powerCount(); one++) {
      for (int other = 0; other < one; other++) {
        found = found.withPeace(one, other, atPeace.test(index.power(one), index.power(other)));
      }
    }
    pacts = found;
  }

  /** In centres, as far as the net has a say; 0 if the agent's value has none. */
  double worthOfPeace(Power power, Power partner) {
    if (!(situation.settings().evaluation() instanceof ValueModel model)) {
      return 0;
    }
    double gain =
        model.worthOfPeace(situation.position(), pacts, index.number(power), index.number(partner));
    return Doubles.constrainToRange(
        situation.parameters().learnedPeaceWeight() * gain, -MOST, MOST);
  }
}

package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.appraisal.GameOdds;
import dev.diplomat.agent.internal.settings.DrawParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether to draw: when a share of a draw now is worth more than playing on. It proposes one when
 * the others have cause to agree.
 */
public final class StandardDrawPolicy implements DrawPolicy {
  @Override
  public Selection<Step> select(Situation given, Step step) {
    AgentSituation situation = AgentSituation.of(given);
    GameOdds odds = new GameOdds(situation);
    return step == Step.ACCEPT ? accept(situation, odds) : propose(situation, odds);
  }

  private static Selection<Step> accept(AgentSituation situation, GameOdds odds) {
    DrawParameters parameters = situation.parameters();
    Power self = situation.power();
    return Selector.threshold(
            0,
            figure("share of a draw now", odds.shareNow()).times(1),
            figure("youth of the game", odds.isYoungFor(self) ? 1 : 0).times(-1),
            figure("chance of a win", odds.chanceOfWin(self)).times(-1),
            figure("share of a later draw", odds.shareLater(self)).times(-1),
            figure("will to play on", odds.shareNow() * (1 - odds.deadlock()))
                .times(-parameters.willToPlay()),
            figure("weariness of deadlock", odds.shareNow() * odds.deadlock())
                .times(parameters.weariness()))
        .renderedBy(why -> words(situation, odds, why.isSelected()))
        .select(List.of(Step.ACCEPT));
  }

  private static String words(AgentSituation situation, GameOdds odds, boolean accepted) {
    Position position = situation.position();
    Power self = situation.power();
    Power leader = odds.leader();
    double later = odds.chanceOfWin(self) + odds.shareLater(self);
    List<String> sentences = new ArrayList<>();
    sentences.add(accepted ? "A draw was accepted." : "A draw was not accepted.");
    sentences.add(
        "Shared among %s it is worth %s of a win, and playing on about %s."
            .formatted(position.survivors().size(), percent(odds.shareNow()), percent(later)));
    if (!leader.equals(self)) {
      sentences.add(chances(position, odds, leader));
    }
    sentences.add(chances(position, odds, self));
    int quiet = situation.memory().quietSeasons();
    if (quiet > 2) {
      sentences.add("No centre has changed hands for " + quiet + " seasons.");
    }
    if (odds.isYoungFor(self)) {
      sentences.add("The game is too young to give up.");
    } else if (!accepted && later < odds.shareNow()) {
      sentences.add("That is too close to give up a game that is still open.");
    } else if (accepted && later > odds.shareNow()) {
      sentences.add("That is too little to wait for.");
    }
    return String.join(" ", sentences);
  }

  private static String chances(Position position, GameOdds odds, Power power) {
    return "%s has %s of the %s centres needed, and wins in about %s of cases."
        .formatted(
            power.displayName(),
            position.centerCount(power),
            position.board().victoryCenters(),
            percent(odds.chanceOfWin(power)));
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  private static Selection<Step> propose(AgentSituation situation, GameOdds odds) {
    DrawParameters parameters = situation.parameters();
    Power leader = odds.leader();
    boolean deadlocked = odds.deadlock() >= parameters.proposalDeadlock();
    boolean losing =
        !leader.equals(situation.power())
            && odds.chanceOfWin(leader) >= parameters.proposalDanger();
    return Selector.disjunctive(
            Criterion.<Step>yesOrNo(
                    "would end a deadlock", "would end no deadlock", it -> deadlocked)
                .yes(),
            Criterion.<Step>yesOrNo(
                    "would keep " + leader.displayName() + " from a likely win",
                    "would stop no likely winner",
                    it -> losing)
                .yes())
        .renderedBy(Renderer.english(it -> "A draw", "proposed"))
        .select(List.of(Step.PROPOSE));
  }

  private static Criterion<Step> figure(String name, double value) {
    return Criterion.of(name, it -> value);
  }
}

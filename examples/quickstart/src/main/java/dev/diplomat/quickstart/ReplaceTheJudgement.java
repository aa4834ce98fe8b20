package dev.diplomat.quickstart;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.OpponentModel;

/** Keeps a Diplomat's search and talk, and replaces what it values and what it expects. */
public final class ReplaceTheJudgement {
  private ReplaceTheJudgement() {}

  /** A Diplomat that cares for the English Channel alone, and believes that all others hold. */
  static Diplomat channelLover() {
    Evaluation wantsTheChannel =
        (position, power) -> {
          int me = position.board().index().number(power);
          int channel = position.board().index().number(Province.of("ENG"));
          return outcome -> outcome.occupant(channel) == me ? 1 : 0;
        };
    OpponentModel allHold =
        (position, power, random) -> position.units(power).stream().map(Order::hold).toList();
    return Diplomat.builder().evaluation(wantsTheChannel).opponentModel(allHold).seed(7).build();
  }

  /** Prints its opening as France. */
  public static void main(String[] args) {
    System.out.println(channelLover().orders(Turn.of(Board.standard().start(), Power.FRANCE)));
  }
}

package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;

import dev.diplomat.agent.BreakPolicy;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.Ruling;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.table.Table;

/** Replaces two of a Diplomat's decisions, and reads in its journal what came of them. */
public final class FaithfulDiplomat {
  private FaithfulDiplomat() {}

  /** Plays a year as France among Diplomats. */
  public static void main(String[] args) {
    BreakPolicy trueToItaly =
        (situation, deal) ->
            deal.ally().equals(ITALY)
                ? Ruling.no(deal, "We never betray Italy.")
                : BreakPolicy.standard().select(situation, deal);
    DrawPolicy neverDraws = (situation, step) -> Ruling.no(step, "No draw: we play to win.");
    Diplomat france =
        Diplomat.builder().power(FRANCE).breakPolicy(trueToItaly).drawPolicy(neverDraws).build();
    france.agree(Agreement.of(ITALY, Terms.nonAggression(FRANCE, ITALY)));

    PlayerFactory others = PlayerFactory.fromSpec("diplomat:level=2");
    Table.builder().seat(FRANCE, france).fillWith(others).build().playUntil(1901);
    france.journal().forEach(System.out::println);
  }
}

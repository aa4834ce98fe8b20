package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;

import dev.diplomat.agent.Decision;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Personality;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.List;

/** Adds a Diplomat to an application that has its own game loop, and asks it why. */
public final class EmbedAnAgent {
  private EmbedAnAgent() {}

  /** Plays France for one phase. */
  public static void main(String[] args) {
    Position position = Board.standard().start();
    Postmaster post = Postmaster.of(position.board());

    Diplomat france =
        Diplomat.builder().personality(Personality.balanced().withLoyalty(0.8)).seed(7).build();
    Turn turn = Turn.builder(position, FRANCE).inbox(post.collect(FRANCE)).build();
    post.send(FRANCE, france.negotiate(turn));
    List<Order> orders = france.orders(turn);
    Adjudication adjudication = Adjudicator.adjudicate(position, orders); // add the others' orders
    france.observe(adjudication);

    post.collect(FRANCE).forEach(System.out::println);

    Decision decision = france.lastDecision();
    System.out.println(decision.why());
    System.out.println(decision.whyNot(position.parseOrder("A Par - Pic")));

    france.agree(Agreement.of(ENGLAND, Terms.nonAggression(FRANCE, ENGLAND)));
    Beliefs beliefs = france.beliefs();
    System.out.println(beliefs.agreements() + " " + beliefs.loyalty(ENGLAND));

    String state = france.saveState().orElseThrow();
    Diplomat later = Diplomat.builder().personality(france.personality()).build();
    later.restoreState(state);

    System.out.println("Remembered: " + later.beliefs().equals(beliefs));
  }
}

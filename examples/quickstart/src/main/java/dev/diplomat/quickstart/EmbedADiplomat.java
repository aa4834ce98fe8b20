package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;

import dev.diplomat.agent.Decision;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Personality;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.List;

/** Adds one Diplomat to an application that has its own game loop. */
public final class EmbedADiplomat {
  private EmbedADiplomat() {}

  /** Plays France for a spring, puts the agent away as text, and takes it out for the fall. */
  public static void main(String[] args) {
    Position position = Board.standard().start();
    Postmaster post = Postmaster.of(position.board());
    Body peace = Body.suggest(Terms.nonAggression(ENGLAND, FRANCE));
    post.send(ENGLAND, List.of(Draft.to(FRANCE, peace)));

    Diplomat france =
        Diplomat.builder().personality(Personality.balanced().withLoyalty(0.8)).seed(7).build();
    Turn turn = Turn.builder(position, FRANCE).inbox(post.collect(FRANCE)).build();
    post.send(FRANCE, france.negotiate(turn));
    List<Order> orders = france.orders(turn);
    Adjudication adjudication = Adjudicator.adjudicate(position, orders);
    france.observe(adjudication);

    post.collect(ENGLAND).forEach(System.out::println);
    Decision decision = france.lastDecision();
    System.out.println(decision.why());
    System.out.println(decision.whyNot(position.parseOrder("A Par - Pic")));

    france.agree(Agreement.of(ITALY, Terms.nonAggression(FRANCE, ITALY)));
    Beliefs beliefs = france.beliefs();
    System.out.println(beliefs.agreements());
    System.out.println(beliefs.loyalty(ENGLAND) + " " + beliefs.relation(ENGLAND, ITALY));
    france.journal().forEach(System.out::println);

    String stored = france.saveState().orElseThrow();
    Diplomat later = Diplomat.builder().personality(france.personality()).build();
    later.restoreState(stored);
    System.out.println(later.orders(Turn.of(adjudication.after(), FRANCE)));
  }
}

package dev.diplomat.quickstart;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Search;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes peace with whoever it trusts, and keeps it. It follows promises with the agent's tables.
 */
public final class Peacemaker implements Player {
  private final Power me;
  private final Search search;
  private PromiseLedger ledger = PromiseLedger.empty();
  private Beliefs beliefs;

  /** A player for one seat. */
  public Peacemaker(Seat seat) {
    me = seat.power();
    search = Search.builder().budget(500).seed(seat.seed()).build();
    beliefs = Beliefs.of(me);
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    ledger = ledger.withMessages(turn.mail());
    List<Draft> answers = new ArrayList<>();
    for (Message message : turn.inbox()) {
      if (message.body() instanceof Body.Suggestion offer) {
        boolean trusted = beliefs.loyalty(message.sender()).value() > 0.5;
        boolean yes = trusted && offer.term() instanceof Term.NonAggression;
        answers.add(Draft.replyTo(message, yes ? Body.yes(offer) : Body.no(offer)));
      }
    }
    return answers;
  }

  @Override
  public List<Order> orders(Turn turn) {
    ledger = ledger.withMessages(turn.mail());
    Constraints promises = Constraints.none();
    for (Agreement deal : ledger.agreements(me)) {
      promises = deal.isPact() ? promises.sparing(deal.ally()) : promises;
    }
    return search.find(turn.position(), me, promises).best().orders();
  }

  @Override
  public void observe(Adjudication phase) {
    for (Agreement old : beliefs.agreements()) {
      beliefs = beliefs.withoutTerms(old.ally(), old.terms());
    }
    for (Agreement deal : ledger.agreements(me)) {
      beliefs = beliefs.withAgreement(deal);
    }
    beliefs = beliefs.after(phase);
    ledger = ledger.after(List.of(), phase);
  }

  /** What it has learnt. */
  public Beliefs beliefs() {
    return beliefs;
  }
}

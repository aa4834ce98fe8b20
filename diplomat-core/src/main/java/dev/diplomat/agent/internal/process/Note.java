package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.internal.explain.OrderDeliberation;
import dev.diplomat.agent.internal.policy.Reply;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** An internal message between goal-processes. */
sealed interface Note {
  /** To Analyze moves: our seat had this mail before we took it over. */
  record Missed(Phase phase, List<Message> mail) implements Note {}

  /** To Analyze moves: a phase has been played. */
  record Played(KnownOrders orders) implements Note {
    @Override
    public String toString() {
      return "Played[" + orders.phase().before().phase() + "]";
    }
  }

  /** To the grand front: say what is said once in a season, unasked. */
  record SeasonOpens() implements Note {}

  /** To the grand front: this round's mail is answered, so approach one more power, if any. */
  record FindPartner() implements Note {}

  /** To a front: decide whether to keep, change or break what is agreed with its power. */
  record Review() implements Note {}

  /** To a front: look for something to offer its power. */
  record FindOffer() implements Note {}

  /**
   * To a front: say what a suggestion is worth.
   *
   * @param deal what was suggested, or the more definite deal that we would put in its place
   * @param mayCounter whether there is still time for another suggestion to be answered
   */
  record Appraise(Message message, Term deal, boolean asSuggested, boolean mayCounter)
      implements Note {}

  /** To a desk: a message from its power, or the stamped copy of one of ours. */
  record Mail(Message message) implements Note {}

  /** To a desk: the front's verdict on a suggestion, with the agreement that we would make. */
  record Appraised(Appraise request, Reply reply, Agreement agreement, Optional<String> reason)
      implements Note {
    Appraised(Appraise request, Reply reply, Agreement agreement) {
      this(request, reply, agreement, Optional.empty());
    }
  }

  /** To a desk: suggest this. */
  record Propose(Agreement agreement, Optional<String> reason) implements Note {}

  /** To a desk: ask its power whether it will do this. */
  record Ask(Term deed) implements Note {}

  /** To a desk: suggest orders that are the ally's own affair. */
  record Advise(Term orders) implements Note {}

  /** To a desk: we will not keep these terms. */
  record Abandon(Term terms, boolean openly) implements Note {}

  /** To a desk: tell its power of the terms that the host has revoked. */
  record GiveNotice() implements Note {}

  /** To a desk: suggest a draw among all survivors. */
  record SuggestDraw(Optional<String> reason) implements Note {}

  /** To a desk: tell its power something, true or not. */
  record Tell(Term news) implements Note {}

  /** To Moves, or to Retreats and builds: orders are due, and are to be handed to this. */
  record OrdersDue(Consumer<OrderDeliberation> receiver) implements Note {
    @Override
    public String toString() {
      return "OrdersDue[]";
    }
  }
}

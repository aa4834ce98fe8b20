package dev.diplomat.agent;

import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import java.util.List;

/** An internal message between goal-processes. */
sealed interface Note {
  /** To Analyze moves: our seat had this mail before we took it over. */
  record Missed(Phase phase, List<Message> mail) implements Note {}

  /** To Analyze moves: a phase has been played. */
  record Played(Adjudication phase) implements Note {
    @Override
    public String toString() {
      return "Played[" + phase.before().phase() + "]";
    }
  }

  /** To the grand front: a movement phase begins. */
  record SeasonOpens() implements Note {}

  /** To the grand front: this round's mail is answered, so new business may be started. */
  record RoundOpens() implements Note {}

  /** To the grand front: offer a pact to one more power, if any is worth it. */
  record FindPartner() implements Note {}

  /** To a front: decide whether to keep, change or break what is agreed with its power. */
  record Review() implements Note {}

  /** To a front: look for a joint plan with its power. */
  record FindPlan() implements Note {}

  /** To a front: say what a suggestion is worth. */
  record Appraise(Message message, Term deal, boolean asSuggested) implements Note {}

  /** To a desk: a message from its power. */
  record Mail(Message message) implements Note {}

  /** To a desk: the front's verdict on a suggestion, or on what we would put in its place. */
  record Appraised(Appraise request, Appraisal appraisal) implements Note {}

  /** To a desk: suggest the first of these that the press level can say. */
  record Propose(List<Term> alternatives, double strength) implements Note {}

  /** To a desk: suggest orders that are the ally's own affair. */
  record Advise(Term orders) implements Note {}

  /** To a desk: we will not keep these terms. */
  record Abandon(Term terms, boolean openly) implements Note {}

  /** To a desk: tell its power something, true or not. */
  record Tell(Term news) implements Note {}

  /** To Moves, or to Retreats and builds: orders are due. */
  record OrdersDue() implements Note {}
}

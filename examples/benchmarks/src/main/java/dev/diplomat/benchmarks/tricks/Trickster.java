package dev.diplomat.benchmarks.tricks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import java.util.ArrayList;
import java.util.List;

/**
 * A Diplomat with a trick on the side. The Diplomat talks and orders as usual. It sees neither the
 * trick's letters nor the answers, and is only told what they have gained.
 */
final class Trickster implements Player {
  private final Diplomat own;
  private final Trick trick;
  private final List<Draft> unstamped = new ArrayList<>();
  private final List<Message> letters = new ArrayList<>();

  Trickster(Diplomat own, Trick trick) {
    this.own = own;
    this.trick = trick;
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    Turn shown = screened(turn);
    List<Draft> drafts = new ArrayList<>();
    own.negotiate(shown).forEach(draft -> drafts.add(trick.rewritten(draft, turn, own)));
    if (!turn.units().isEmpty()) {
      unstamped.addAll(trick.letters(shown, own));
      drafts.addAll(unstamped);
    }
    return drafts;
  }

  @Override
  public List<Order> orders(Turn turn) {
    return own.orders(screened(turn));
  }

  @Override
  public void observe(Adjudication adjudication) {
    own.observe(adjudication);
    letters.clear();
  }

  @Override
  public boolean acceptsDraw(Turn turn) {
    return own.acceptsDraw(turn);
  }

  /** The turn without the trick's mail. */
  private Turn screened(Turn turn) {
    turn.sent().stream()
        .filter(it -> unstamped.contains(Draft.to(it.recipients(), it.body())))
        .forEach(letters::add);
    unstamped.clear();
    List<Message> rest = new ArrayList<>();
    for (Message message : turn.mail()) {
      if (!letters.contains(message) && !takeAnswer(message)) {
        rest.add(message);
      }
    }
    return Turn.builder(turn.position(), turn.power())
        .history(turn.history())
        .round(turn.round(), turn.roundsLeft())
        .inbox(rest)
        .build();
  }

  /** Whether a message answers the trick. If so, the Diplomat is told what it brings. */
  private boolean takeAnswer(Message message) {
    for (Message letter : letters) {
      if (message.body() instanceof Body.Answer answer
          && letter.recipients().contains(message.sender())
          && answer.answers(letter)) {
        trick.gain(letter, answer).ifPresent(it -> own.agree(Agreement.of(message.sender(), it)));
        return true;
      }
    }
    return false;
  }
}

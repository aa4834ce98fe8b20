package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import java.util.List;

/** Gives every suggestion the same answer, and orders as if nothing had been said. */
final class Parrot implements Player {
  private final Player silent;
  private final boolean agrees;

  private Parrot(Player silent, boolean agrees) {
    this.silent = silent;
    this.agrees = agrees;
  }

  /** Agrees to everything, and heeds none of it. */
  static PlayerFactory liar(PlayerFactory silent) {
    return PlayerFactory.of("liar", seat -> new Parrot(silent.create(seat), true));
  }

  static PlayerFactory refuser(PlayerFactory silent) {
    return PlayerFactory.of("refuser", seat -> new Parrot(silent.create(seat), false));
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    return turn.inbox().stream()
        .filter(message -> TalkTally.isSuggestion(message.body()))
        .map(this::answer)
        .toList();
  }

  private Draft answer(Message message) {
    return Draft.to(message.sender(), agrees ? Body.yes(message) : Body.no(message));
  }

  @Override
  public List<Order> orders(Turn turn) {
    return silent.orders(turn);
  }

  @Override
  public void observe(Adjudication adjudication) {
    silent.observe(adjudication);
  }
}

package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.cli.seat.Dialogue.Ending;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.List;
import java.util.Optional;

/** The player of a seat that a person has taken. It decides when they need to be asked. */
final class Person implements Player {
  private final Sitting sitting;
  private final Seat seat;

  private Position position;
  private Blotter blotter = new Blotter();
  private List<String> warned = List.of();
  private boolean hasSeenPhase;

  /** The orders are ready, and go unless mail comes first. */
  private boolean ready;

  Person(Sitting sitting, Seat seat, Position position) {
    this.sitting = sitting;
    this.seat = seat;
    this.position = position;
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    receive(turn);
    if (turn.round() <= blotter.sent.size()) {
      return blotter.sent.get(turn.round() - 1);
    }
    if (!attend(turn, true)) {
      return List.of();
    }
    List<Draft> drafts = List.copyOf(blotter.outbox);
    blotter.sent.add(drafts);
    blotter.outbox.clear();
    sitting.keep(blotter.orders);
    return drafts;
  }

  @Override
  public List<Order> orders(Turn turn) {
    receive(turn);
    if (attend(turn, false)) {
      blotter.sealed = true;
      sitting.keep(blotter.orders);
    }
    return List.copyOf(blotter.orders);
  }

  private void receive(Turn turn) {
    if (!blotter.receive(turn.round(), turn.mail())) {
      sitting
          .console()
          .say(
              Tone.WARNING,
              "The others have not written what they wrote before the game was saved, so the talk"
                  + " goes on from round "
                  + turn.round()
                  + ". Your orders and letters are kept, but not your answers.");
    }
  }

  /** False if the person has left, in which case the table is stopping. */
  private boolean attend(Turn turn, boolean talking) {
    if (blotter.sealed || (ready && turn.inbox().isEmpty())) {
      return true;
    }
    try {
      return converse(turn, talking);
    } catch (RuntimeException defect) {
      // The table would play on, and a fault of ours would cost the person a season.
      sitting.stop(defect);
      return false;
    }
  }

  private boolean converse(Turn turn, boolean talking) {
    boolean newcomer = sitting.changesHands(seat.power());
    if (newcomer && !sitting.handOver(seat.power())) {
      sitting.stop();
      return false;
    }
    Dialogue dialogue = new Dialogue(sitting, turn, blotter, talking, seat.seed(), warned);
    if (newcomer || !hasSeenPhase) {
      dialogue.openPhase();
    } else {
      dialogue.showNewMail();
    }
    hasSeenPhase = true;
    if (ready) {
      sitting.console().say(Tone.ASIDE, "Mail came before your orders went. They wait for done.");
    }
    Ending ending = dialogue.run();
    warned = dialogue.warned();
    ready = ending == Ending.ORDERS_READY;
    if (ending == Ending.LEFT) {
      sitting.stop();
    }
    return ending != Ending.LEFT;
  }

  @Override
  public boolean acceptsDraw(Turn turn) {
    return blotter.votesForDraw;
  }

  @Override
  public void observe(Adjudication adjudication) {
    position = adjudication.after();
    blotter = new Blotter();
    warned = List.of();
    hasSeenPhase = false;
    ready = false;
  }

  @Override
  public Optional<String> saveState() {
    return Optional.of(blotter.toJson(position));
  }

  @Override
  public void restoreState(String state) {
    blotter = Blotter.fromJson(state, position, seat.power());
  }
}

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
  private SeatState seatState = new SeatState();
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
    if (turn.round() <= seatState.sent.size()) {
      return seatState.sent.get(turn.round() - 1);
    }
    if (!attend(turn, true)) {
      return List.of();
    }
    List<Draft> drafts = List.copyOf(seatState.outbox);
    seatState.sent.add(drafts);
    seatState.outbox.clear();
    sitting.keep(seatState.orders);
    return drafts;
  }

  @Override
  public List<Order> orders(Turn turn) {
    receive(turn);
    if (attend(turn, false)) {
      seatState.sealed = true;
      sitting.keep(seatState.orders);
    }
    return List.copyOf(seatState.orders);
  }

  private void receive(Turn turn) {
    if (!seatState.receive(turn.round(), turn.mail())) {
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
    if (seatState.sealed || (ready && turn.inbox().isEmpty())) {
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
    Dialogue dialogue = new Dialogue(sitting, turn, seatState, talking, seat.seed(), warned);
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
    return seatState.votesForDraw;
  }

  @Override
  public void observe(Adjudication adjudication) {
    position = adjudication.after();
    seatState = new SeatState();
    warned = List.of();
    hasSeenPhase = false;
    ready = false;
  }

  @Override
  public Optional<String> saveState() {
    return Optional.of(seatState.toJson(position));
  }

  @Override
  public void restoreState(String state) {
    seatState = SeatState.fromJson(state, position, seat.power());
  }
}

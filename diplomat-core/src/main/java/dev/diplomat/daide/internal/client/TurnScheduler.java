package dev.diplomat.daide.internal.client;

import dev.diplomat.daide.internal.wire.GameOptions;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.language.Message;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.History;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Decides when a client's player talks and when it orders. It talks at the start of a movement
 * phase and whenever mail has come, and orders when the talk has died down, or half the time is
 * gone. Mail that comes later opens the talk again.
 */
final class TurnScheduler {
  /** Mail that comes within this time makes one round. */
  private static final Duration GATHERING = Duration.ofMillis(100);

  private static final Duration MAX_MARGIN = Duration.ofSeconds(3);
  private static final Duration FAREWELL = Duration.ofSeconds(10);

  private record Ballot(List<Order> orders, boolean acceptsDraw) {}

  final Mailbox mailbox;

  private final Notation notation;
  private final Power power;
  private final GameOptions options;
  private final PlayerCalls caller;
  private final ClientSettings settings;
  private final Consumer<String> server;
  private History history = History.empty();

  // Of the current phase.
  private Position position;
  private List<Unit> doomed = List.of();
  private Optional<Moment> talkEnd = Optional.empty();
  private Optional<Moment> deadline = Optional.empty();
  private Duration margin = Duration.ZERO;
  private Optional<Moment> talkDue = Optional.empty();
  private Optional<Moment> ordersDue = Optional.empty();
  private int rounds;
  private List<Order> sent = List.of();
  private boolean wasRefused;
  private boolean offersDraw;

  /** Whether the server has been told NOT (GOF). */
  private boolean holdsUp;

  TurnScheduler(
      Notation notation,
      Power power,
      GameOptions options,
      PlayerCalls caller,
      ClientSettings settings,
      Consumer<String> server) {
    this.notation = notation;
    this.power = power;
    this.options = options;
    this.caller = caller;
    this.settings = settings;
    this.server = server;
    position = notation.board().start();
    mailbox = new Mailbox(notation, power, options.level(), server);
  }

  void endPhase(Position ended, Optional<Adjudication> played) {
    List<Message> mail = mailbox.endPhase(ended.phase());
    if (played.isPresent()) {
      history = history.then(played.get(), mail);
      caller.tell("observe", player -> player.observe(played.get()));
    }
  }

  void beginPhase(Position next, List<Unit> withoutRetreat, Moment began) {
    position = next;
    doomed = withoutRetreat;
    rounds = 0;
    sent = List.of();
    wasRefused = false;
    offersDraw = false;
    talkEnd = Optional.empty();
    deadline = Optional.empty();
    options.limit(next.phase().kind()).ifPresent(limit -> setClock(began, limit));
    talkDue = Optional.of(began).filter(any -> mayTalk());
    ordersDue = Optional.of(began);
  }

  /** After a lost connection, when nobody knows which orders got through. */
  void orderAgain() {
    ordersDue = Optional.of(Moment.now());
    mailbox.regainAll();
    if (!sent.isEmpty() && !position.phase().isMovement()) {
      server.accept("NOT (SUB)");
    }
    sent = List.of();
    offersDraw = false;
    holdsUp = true;
  }

  /** Some servers send TME (0) when they have no deadline at all. */
  void hearTime(Moment heard, int seconds) {
    if (seconds > 0) {
      setClock(heard, Duration.ofSeconds(seconds));
    }
  }

  private void setClock(Moment from, Duration left) {
    deadline = Optional.of(from.plus(left));
    margin = left.dividedBy(5).compareTo(MAX_MARGIN) < 0 ? left.dividedBy(5) : MAX_MARGIN;
    Moment silence = from.plus(left).minus(options.silence());
    talkEnd = Optional.of(from.plus(left.dividedBy(2)).orEarlier(silence));
  }

  void hearPress(Expr frm) {
    if (mailbox.receive(frm) && talkDue.isEmpty() && mayTalk()) {
      talkDue = Optional.of(Moment.now().plus(GATHERING));
      if (ordersDue.isEmpty() && !holdsUp) {
        holdsUp = true;
        server.accept("NOT (GOF)");
      }
      ordersDue = ordersDue.or(() -> talkDue);
    }
  }

  void hearNote(Expr thx) {
    wasRefused |= !thx.group(2).head().equals("MBV");
  }

  /** Only a MIS that follows a refusal is acted on: any other may be older than our orders. */
  void hearMissing(Expr mis) {
    if (wasRefused && mis.size() > 1 && !sent.isEmpty()) {
      List<Order> orders = Submission.mend(mis, position, power, sent, notation);
      settings.notice("The server refused orders of " + position.phase() + "; sent " + orders);
      sent = List.of();
      if (!orders.isEmpty()) {
        server.accept(Submission.message(position, orders, notation));
      }
    }
  }

  /** When there is next something to do. */
  Optional<Moment> nextAct() {
    return talkDue.or(() -> ordersDue.map(due -> talkEnd.map(due::orEarlier).orElse(due)));
  }

  /** Talks or orders, if it is time. */
  void act() throws InterruptedException {
    if (nextAct().filter(Moment::hasCome).isEmpty()) {
      return;
    }
    if (talkDue.isPresent()) {
      talkDue = Optional.empty();
      if (mayTalk()) {
        talk();
      }
    } else {
      ordersDue = Optional.empty();
      order();
    }
  }

  void endGame(GameResult result) throws InterruptedException {
    caller.ask(
        "gameEnded",
        player -> {
          player.gameEnded(result);
          return true;
        },
        Optional.of(Moment.now().plus(FAREWELL)));
  }

  private boolean mayTalk() {
    return options.level() > 0
        && position.phase().isMovement()
        && position.survivors().contains(power)
        && rounds < PressTranslator.ROUNDS
        && talkEnd.filter(Moment::hasCome).isEmpty();
  }

  private void talk() throws InterruptedException {
    rounds++;
    Turn turn = turn(talkEnd).round(rounds, PressTranslator.ROUNDS - rounds).build();
    List<Draft> drafts =
        caller
            .ask(
                "negotiate",
                player -> List.copyOf(player.negotiate(turn)),
                talkEnd.map(end -> end.plus(margin.dividedBy(2))))
            .orElse(List.of());
    for (Draft draft : drafts) {
      try {
        if (mailbox.send(draft, position)) {
          ordersDue = Optional.of(Moment.now().plus(settings.patience()));
        }
      } catch (IllegalArgumentException e) {
        settings.notice("A message was not sent: " + e.getMessage());
      }
    }
  }

  private void order() throws InterruptedException {
    boolean moves = position.phase().isMovement();
    Ballot ballot = new Ballot(List.of(), false);
    if (moves ? position.survivors().contains(power) : position.awaitsOrders(power)) {
      Turn turn = turn(deadline.map(end -> end.minus(margin))).round(rounds + 1, 0).build();
      ballot =
          caller
              .ask(
                  "orders",
                  player ->
                      new Ballot(
                          List.copyOf(player.orders(turn)), moves && player.acceptsDraw(turn)),
                  deadline.map(end -> end.minus(margin.dividedBy(2))))
              .orElse(new Ballot(sent, offersDraw));
    }
    // The last orders can end the phase, so the draw goes first.
    if (ballot.acceptsDraw() != offersDraw) {
      offersDraw = ballot.acceptsDraw();
      server.accept(offersDraw ? "DRW" : "NOT (DRW)");
    }
    List<Order> orders = Submission.complete(position, power, ballot.orders(), doomed);
    if (!orders.isEmpty() && !orders.equals(sent)) {
      sent = orders;
      wasRefused = false;
      server.accept(Submission.message(position, orders, notation));
    }
    if (holdsUp) {
      holdsUp = false;
      server.accept("GOF");
    }
  }

  private Turn.Builder turn(Optional<Moment> limit) {
    Turn.Builder turn = Turn.builder(position, power).history(history).press(options.press());
    if (position.phase().isMovement()) {
      turn.inbox(mailbox.show());
    }
    limit.ifPresent(end -> turn.deadline(end.toInstant()));
    return turn;
  }
}

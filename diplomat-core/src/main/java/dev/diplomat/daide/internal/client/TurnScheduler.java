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
import dev.diplomat.player.internal.OrderInference;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.time.Duration;
import java.util.ArrayList;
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
  private final DrawVotes draws;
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
  private boolean acceptsDraw;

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
    mailbox =
        new Mailbox(
            notation,
            power,
            options.level(),
            () -> caller.voice(settings.seed().orElse(0)),
            server);
    draws = new DrawVotes(notation, power, options.allowsPartialDraws(), server);
  }

  /**
   * Shows the player a phase. Some servers tell only a client's own orders, and garble a few of
   * those: what it sent fills the gaps, and the others' orders are inferred from the next position.
   */
  void endPhase(Position ended, List<Order> told, Position next) {
    List<Message> mail = mailbox.endPhase(ended.phase());
    List<Order> known = new ArrayList<>(told);
    for (Order order : sent) {
      if (order instanceof Order.ForUnit given
          && ended.isLegal(order)
          && told.stream()
              .noneMatch(
                  it ->
                      it instanceof Order.ForUnit other
                          && other.unit().province().equals(given.unit().province()))) {
        known.add(order);
      }
    }
    OrderInference played = OrderInference.of(ended, known, next);
    if (!known.isEmpty()
        || !(played.guessed().isEmpty()
            || OrderInference.skipsMovement(ended.phase(), next.phase()))) {
      history = history.then(played.adjudication(), mail);
      caller.tell("observe", player -> player.observe(played.adjudication(), played.guessed()));
    }
  }

  void beginPhase(Position next, List<Unit> withoutRetreat, Moment began) {
    position = next;
    doomed = withoutRetreat;
    rounds = 0;
    sent = List.of();
    wasRefused = false;
    acceptsDraw = false;
    draws.forget();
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
    draws.forget();
    holdsUp = true;
  }

  /** Some servers send TME (0) when they have no deadline at all. */
  void hearTime(Moment heard, int seconds) {
    if (seconds > 0) {
      setClock(heard, Duration.ofSeconds(seconds));
    }
  }

  /** The server has stopped its clock for a power that is gone; a later TME starts it again. */
  void stopClock() {
    deadline = Optional.empty();
  }

  private void setClock(Moment from, Duration left) {
    deadline = Optional.of(from.plus(left));
    margin = left.dividedBy(5).compareTo(MAX_MARGIN) < 0 ? left.dividedBy(5) : MAX_MARGIN;
    Moment silence = from.plus(left).minus(options.silence());
    talkEnd = Optional.of(from.plus(left.dividedBy(2)).orEarlier(silence));
  }

  void hearPress(Expr frm) {
    if (mailbox.receive(frm, position) && talkDue.isEmpty() && mayTalk()) {
      talkDue = Optional.of(Moment.now().plus(GATHERING));
      if (ordersDue.isEmpty()) {
        holdUp();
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
        submit(orders);
        goAhead();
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
              .orElse(new Ballot(sent, acceptsDraw));
    }
    // The last orders can end the phase, so the draw goes first.
    acceptsDraw = ballot.acceptsDraw();
    draws.vote(position, acceptsDraw, moves ? mailbox.ofThisPhase() : List.of());
    List<Order> orders = Submission.complete(position, power, ballot.orders(), doomed);
    if (!orders.isEmpty() && !orders.equals(sent)) {
      sent = orders;
      wasRefused = false;
      submit(orders);
    }
    goAhead();
  }

  /**
   * Some servers wait for GOF, and take one that comes in the next phase for "no orders". So the
   * phase is held up until the GOF after the orders, and none is sent without that.
   */
  private void submit(List<Order> orders) {
    holdUp();
    server.accept(Submission.message(position, orders, notation));
  }

  private void holdUp() {
    if (!holdsUp) {
      holdsUp = true;
      server.accept("NOT (GOF)");
    }
  }

  private void goAhead() {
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

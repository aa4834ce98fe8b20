package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.Message;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Where a table and its clients meet. The table's calls to a remote seat wait here until the
 * clients are ready or time is up. This object's lock guards all of a server's state, and nothing
 * that holds it writes to a socket.
 */
public final class ServerGame {
  /** As many as a table has by default, so that local players get as far among themselves. */
  private static final int ROUNDS_WITHOUT_WAITING = 3;

  private static final long POLL_MILLIS = 20;

  final Notation notation;
  final ServerSettings settings;
  final Lobby lobby;
  final GameLog log;
  final PressRouter router;

  private final Map<Power, String> specs;

  /** The powers that missed this phase. */
  private final Set<Power> absent = new HashSet<>();

  /** Told along with the next position, so that no client hears of one that is not yet open. */
  private @Nullable PhaseRecord untold;

  private final PhaseClock clock = new PhaseClock();
  private boolean isOpen;
  private boolean isOver;
  private int roundsEnded;

  public ServerGame(GameRecord game, ServerSettings settings) {
    this.settings = settings;
    specs = game.specs();
    notation = new Notation(game.board());
    lobby = new Lobby(notation, game.position(), settings);
    log = new GameLog(notation, game);
    router = new PressRouter(notation, lobby, settings);
  }

  /** Whether orders and press are taken. */
  boolean isOpen() {
    return isOpen;
  }

  boolean isUnderWay() {
    return lobby.hasStarted() && !isOver;
  }

  boolean survives(RemoteSeat seat) {
    return log.position().survivors().contains(seat.power);
  }

  /** The TME message, if the clock is running. */
  Optional<String> timeLeft() {
    return clock.timeLeft().filter(any -> isOpen);
  }

  /** Sends a reminder that was asked for too late for this phase at once, with the true time. */
  void remindIfPast(Client client, int seconds) {
    if (clock.isPast(seconds)) {
      timeLeft().ifPresent(client::send);
    }
  }

  /** With DSD, the clock stands while a power that has orders due has no connection. */
  void updateClock() {
    if (settings.stopsClock() && isOpen) {
      boolean awaited =
          lobby.seats().stream().anyMatch(it -> it.client == null && !it.book.isComplete());
      clock.setStopped(awaited).ifPresent(lobby::broadcast);
    }
  }

  /** Opens a phase; the first, once every seat is taken. */
  synchronized void beginPhase(Position position) {
    if (!lobby.hasStarted()) {
      while (!lobby.isFull()) {
        pause();
      }
      lobby.start();
      lobby.broadcast(PositionWriter.sco(notation, position));
    }
    if (untold != null) {
      // A table draws only in a movement phase, so a draw agreed in another is kept until then.
      boolean keepsDraw = !untold.phase().isMovement() && allWantDraw();
      for (RemoteSeat seat : lobby.seats()) {
        seat.begin(position);
        if (!keepsDraw) {
          seat.draws.clear();
        }
      }
      router.beginPhase();
      tellResults();
    }
    absent.clear();
    roundsEnded = 0;
    isOpen = true;
    Optional<Duration> limit = settings.deadline(position.phase().kind());
    clock.start(limit);
    lobby.broadcast(PositionWriter.now(notation, position));
    limit.ifPresent(time -> lobby.broadcast("TME (" + time.toSeconds() + ")"));
    updateClock();
  }

  /** What a client wrote, once this round of talk is over. The last round ends the phase. */
  synchronized List<Draft> drafts(Turn turn) {
    boolean isLast = turn.roundsLeft() == 0;
    while (roundsEnded < turn.round()) {
      boolean forLocals =
          turn.round() <= ROUNDS_WITHOUT_WAITING || router.wantsNextRound(turn.round());
      if (isLast ? tryToClose() : (forLocals || mustClose() || allAreReady())) {
        router.endRound(isLast);
        roundsEnded = turn.round();
        notifyAll();
      } else {
        pause();
      }
    }
    return router.take(turn.power());
  }

  /** What a client ordered, once the phase is over. */
  synchronized List<Order> orders(Power power) {
    while (!tryToClose()) {
      pause();
    }
    if (isOver) {
      throw new CancellationException("the server was closed");
    }
    return lobby.seat(power).orElseThrow().book.orders();
  }

  /**
   * The smallest draw for which all surviving clients have voted. It must include the surviving
   * local players, whose own votes the table takes.
   */
  synchronized Optional<Set<Power>> agreedDraw() {
    List<Power> survivors = log.position().survivors();
    List<RemoteSeat> voters = lobby.seats().stream().filter(this::survives).toList();
    List<Power> locals = survivors.stream().filter(it -> lobby.seat(it).isEmpty()).toList();
    return voters.stream()
        .limit(1)
        .flatMap(seat -> seat.draws.stream())
        .filter(draw -> voters.stream().allMatch(seat -> seat.draws.contains(draw)))
        .filter(draw -> draw.containsAll(locals) && survivors.containsAll(draw))
        .min(Comparator.comparingInt(Set::size));
  }

  synchronized boolean isAbsent(Power power) {
    return absent.contains(power);
  }

  synchronized void forward(Message message) {
    router.forward(message, log.position());
  }

  synchronized void endPhase(PhaseRecord phase) {
    isOpen = false;
    untold = phase;
  }

  synchronized void endGame(GameResult result) {
    isOpen = false;
    isOver = true;
    tellResults();
    Map<Power, String> players = new HashMap<>();
    for (Power power : notation.board().powers()) {
      String name = specs.getOrDefault(power, "player").replaceFirst(":.*", "");
      String local = "(" + WireText.quote(name) + ") ('local')";
      players.put(power, lobby.seat(power).map(seat -> seat.player).orElse(local));
    }
    log.end(result, players, settings.partialDraws()).forEach(lobby::broadcast);
  }

  /** Tells the clients all that has happened, and to exit. */
  public synchronized void shutDown() {
    isOpen = false;
    isOver = true;
    tellResults();
    lobby.broadcast("OFF");
  }

  synchronized void leave(Client client, String why) {
    lobby.leave(
        client,
        why,
        !isOver && (client.seat == null || !lobby.hasStarted() || survives(client.seat)));
    updateClock();
    notifyAll();
  }

  /** Sends the reminders whose time has come since the last tick. */
  synchronized void tick() {
    if (isOpen) {
      clock.tick(lobby.audience());
    }
  }

  private void tellResults() {
    if (untold != null) {
      log.add(untold).forEach(lobby::broadcast);
      untold = null;
    }
  }

  private boolean tryToClose() {
    if (isOpen && (mustClose() || allAreReady())) {
      isOpen = false;
      if (!isDrawn()) {
        lobby.seats().stream().filter(seat -> !seat.book.isComplete()).forEach(this::reportAbsent);
      }
      notifyAll();
    }
    return !isOpen;
  }

  private void reportAbsent(RemoteSeat seat) {
    Position position = log.position();
    absent.add(seat.power);
    lobby.broadcast(
        "CCD (%s) (%s)".formatted(notation.token(seat.power), Notation.turn(position.phase())));
    if (seat.client != null && seat.missedDeadlines < Limits.MISSED_DEADLINES) {
      seat.missedDeadlines++;
      settings.notice(
          seat.power.displayName() + " missed the deadline of " + position.phase().displayName());
    }
  }

  private boolean mustClose() {
    return !isOpen || clock.hasRunOut() || isDrawn();
  }

  private boolean allAreReady() {
    return !clock.isStopped()
        && lobby.seats().stream().allMatch(seat -> seat.isReady() || !survives(seat));
  }

  /** Local players say whether they want a draw only with their orders. */
  private boolean isDrawn() {
    return log.position().phase().isMovement() && allWantDraw();
  }

  private boolean allWantDraw() {
    return log.position().survivors().stream().allMatch(power -> lobby.seat(power).isPresent())
        && agreedDraw().isPresent();
  }

  /** Waits for a client's next message, or for a little time to pass. */
  @SuppressWarnings("WaitNotInLoop") // Each caller has its own loop.
  private void pause() {
    try {
      wait(POLL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the game was interrupted");
    }
  }
}

package dev.diplomat.daide.internal.client;

import dev.diplomat.daide.internal.wire.GameOptions;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import java.io.IOException;
import java.net.ProtocolException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A client's game, from its seat to the end, over as many connections as that takes. */
public final class ClientGame {
  private static final Logger LOG = LoggerFactory.getLogger(ClientGame.class);
  private static final Duration KEEP_TRYING = Duration.ofSeconds(30);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
  private static final Duration SILENCE = Duration.ofSeconds(5);
  private static final int MAX_DOUBLINGS = 5;

  /** A server that never pauses must not keep the player from ordering. */
  private static final int MAX_MESSAGES_IN_A_ROW = 2000;

  /** Without these there is no playing on; any other message that is amiss is passed over. */
  private static final List<String> VITAL = List.of("NOW", "SCO", "SLO", "DRW");

  /** After rejoining, a client first asks for each phase that it missed, then for the present. */
  private enum Stage {
    READING_HISTORY,
    AWAITING_PRESENT,
    PLAYING,
    OVER
  }

  private interface SeatRequest {
    Admission make(ServerConnection connection) throws IOException, InterruptedException;
  }

  private final Power power;
  private final int passcode;

  private final ClientSettings settings;
  private final Admission admission;
  private final Notation notation;
  private final GameView view;
  private final PlayerCalls caller;
  private final TurnScheduler scheduler;
  private volatile ServerConnection connection;
  private volatile boolean closed;
  private Moment lastHeard = Moment.now();
  private Stage stage = Stage.PLAYING;
  private Optional<GameResult> result = Optional.empty();

  private ClientGame(ClientSettings settings, ServerConnection connection, Admission admission)
      throws ProtocolException {
    this.settings = settings;
    this.connection = connection;
    this.admission = admission;
    notation = new Notation(admission.map().board());
    view = new GameView(notation);
    Expr hello = admission.hello();
    GameOptions options;
    try {
      power = notation.power(hello.only(1));
      passcode = hello.only(2).number();
      options = new GameOptions(hello.group(3));
    } catch (SyntaxError e) {
      throw Admission.unusable(hello.toString(), e);
    }
    long seed = settings.seed().orElseGet(() -> new SecureRandom().nextLong());
    Player player = settings.factory().create(Seat.of(power, seed));
    caller =
        new PlayerCalls(
            Objects.requireNonNull(player, "the factory made no player"), settings.notices());
    scheduler = new TurnScheduler(notation, power, options, caller, settings, this::send);
  }

  /** Asks for a seat, and waits until the game starts. */
  public static ClientGame join(ClientSettings settings) throws IOException, InterruptedException {
    return enter(settings, connection -> Admission.join(connection, settings.factory().name()));
  }

  /** Takes over a seat whose client is gone. */
  public static ClientGame rejoin(ClientSettings settings, Power power, int passcode)
      throws IOException, InterruptedException {
    String token = power.name().substring(0, Math.min(3, power.name().length()));
    ClientGame game = enter(settings, connection -> Admission.rejoin(connection, token, passcode));
    game.readHistory();
    return game;
  }

  private static ClientGame enter(ClientSettings settings, SeatRequest request)
      throws IOException, InterruptedException {
    ServerConnection connection = ServerConnection.open(settings.server());
    try {
      return new ClientGame(settings, connection, request.make(connection));
    } catch (IOException | InterruptedException | RuntimeException e) {
      connection.close();
      throw e;
    }
  }

  public Power power() {
    return power;
  }

  public int passcode() {
    return passcode;
  }

  /** For a client that comes into a game under way. */
  private void readHistory() {
    admission.early().clear();
    stage = Stage.READING_HISTORY;
    send(view.position().map(it -> "HST (" + Notation.turn(it.phase()) + ")").orElse("HST"));
  }

  public Optional<GameResult> play() throws IOException, InterruptedException {
    try {
      while (!admission.early().isEmpty()) {
        handle(admission.early().remove(0));
      }
      while (stage != Stage.OVER && !closed) {
        step();
      }
      if (result.isPresent() && !closed) {
        scheduler.endGame(result.get());
      }
    } catch (CancellationException | RejectedExecutionException e) {
      if (!closed) {
        throw e;
      }
    }
    return result;
  }

  /** Any thread may call this. */
  public void close() {
    closed = true;
    caller.close();
    connection.close();
  }

  private void step() throws IOException, InterruptedException {
    try {
      Optional<Moment> due = stage == Stage.PLAYING ? scheduler.nextAct() : Optional.empty();
      Duration patience = due.map(Moment::left).orElse(Duration.ofSeconds(1));
      for (int i = 0; i < MAX_MESSAGES_IN_A_ROW && stage != Stage.OVER; i++) {
        Optional<ServerConnection.Arrival> arrival =
            connection.next(i == 0 ? patience : Duration.ZERO);
        if (arrival.isEmpty()) {
          break;
        }
        handle(arrival.get());
      }
    } catch (ProtocolException e) {
      throw e;
    } catch (IOException e) {
      reconnect(e);
    }
    if (stage == Stage.PLAYING) {
      scheduler.act();
      askIfSilent();
    }
  }

  private void reconnect(IOException loss) throws IOException, InterruptedException {
    settings.notice("The connection is lost (" + loss.getMessage() + "); rejoining");
    Moment end = Moment.now().plus(KEEP_TRYING);
    for (int attempt = 0; !end.hasCome(); attempt++) {
      connection.close();
      Thread.sleep(FIRST_PAUSE.toMillis() << Math.min(attempt, MAX_DOUBLINGS));
      if (closed) {
        return;
      }
      try {
        connection = ServerConnection.open(settings.server());
        // A refusal may only mean that the server has not yet noticed the loss.
        if (Admission.isGranted(connection, Admission.claim(notation.token(power), passcode))) {
          readHistory();
          return;
        }
      } catch (IOException e) {
        LOG.debug("Could not rejoin: {}", e.toString());
      }
    }
    throw new IOException(
        "lost the server at %s (%s), and could not rejoin within %s seconds"
            .formatted(settings.server(), loss.getMessage(), KEEP_TRYING.toSeconds()),
        loss);
  }

  private void send(String message) {
    connection.send(admission.map().outbound(message));
  }

  private void handle(ServerConnection.Arrival arrival) throws ProtocolException {
    lastHeard = arrival.time();
    String text = admission.map().inbound(arrival.text());
    try {
      dispatch(WireText.parse(text), arrival.time());
    } catch (IllegalArgumentException e) {
      if (VITAL.stream().anyMatch(text::startsWith)) {
        throw Admission.unusable(text, e);
      }
      LOG.debug("Passed over {}: {}", WireText.shown(text), e.getMessage());
    }
  }

  private void dispatch(Expr message, Moment time) {
    switch (message.head()) {
      case "SCO" -> view.hearCenters(message);
      case "ORD" -> view.hearOrder(message);
      case "NOW" -> hearPosition(message, time);
      case "TME" -> scheduler.hearTime(time, message.only(1).number());
      case "THX" -> scheduler.hearNote(message);
      case "MIS" -> scheduler.hearMissing(message);
      case "FRM" -> scheduler.hearPress(message);
      case "CCD", "OUT" -> scheduler.mailbox.lose(message);
      case "NOT" -> {
        if (message.group(1).head().equals("CCD")) {
          scheduler.mailbox.regain(notation.power(message.get(1).only(1)));
        } else if (message.group(1).head().equals("TME")) {
          scheduler.stopClock();
        }
      }
      case "REJ", "HUH" -> hearRefusal(message);
      case "SVE", "LOD" -> send("REJ (" + message + ")");
      case "SLO", "DRW" -> hearEnd(message);
      case "SMR" -> hearSummary(message);
      case "OFF" -> endWithoutVerdict();
      default -> {}
    }
  }

  private void hearPosition(Expr now, Moment time) {
    boolean isNews = view.isNews(now);
    if (isNews) {
      Optional<Position> ended = view.position();
      List<Order> told = view.takeOrders();
      Position position = view.hearUnits(now);
      ended.ifPresent(it -> scheduler.endPhase(it, told, position));
      scheduler.beginPhase(position, view.doomed(), time);
    } else {
      view.skip();
    }
    if (stage == Stage.READING_HISTORY) {
      readHistory();
    } else if (stage == Stage.AWAITING_PRESENT) {
      stage = Stage.PLAYING;
      scheduler.orderAgain();
    }
  }

  private void hearRefusal(Expr refusal) {
    String what = refusal.group(1).toString().replace("ERR", "").strip();
    if (what.startsWith("HST")) {
      if (stage == Stage.READING_HISTORY) {
        stage = Stage.AWAITING_PRESENT;
        // SMR brings the end of the game, if that was missed too.
        List.of("SCO", "SMR", "NOW", "TME").forEach(this::send);
      }
    } else if (what.equals("SCO") && refusal.head().equals("REJ") && stage == Stage.PLAYING) {
      view.position().filter(ClientGame::mayBeWon).ifPresent(this::endUnannounced);
    } else if (refusal.head().equals("HUH") && !what.startsWith("SMR")) {
      settings.notice("The server did not understand " + WireText.shown(refusal.get(1).toString()));
    }
  }

  private void hearEnd(Expr verdict) {
    Position position = finalPosition();
    if (verdict.head().equals("SLO")) {
      result = Optional.of(GameResult.solo(position, notation.power(verdict.only(1))));
    } else {
      List<Power> powers =
          verdict.size() > 1 ? notation.powers(verdict.get(1)) : position.survivors();
      result = Optional.of(GameResult.draw(position, powers));
    }
    stage = Stage.OVER;
  }

  /** The Python package may name no winner and send no last SCO, but count the centres here. */
  private void hearSummary(Expr summary) {
    for (Expr player : summary.from(2)) {
      if (player.get(3).number() >= notation.board().victoryCenters()) {
        Power winner = notation.power(player.get(0));
        result = Optional.of(GameResult.solo(finalPosition(), winner));
        stage = Stage.OVER;
        return;
      }
    }
  }

  /** The Python package announces no winner while two powers have units, so the centres tell. */
  private void endWithoutVerdict() {
    if (!closed && (view.showsWinner() || view.position().flatMap(Position::winner).isPresent())) {
      Position position = finalPosition();
      Power winner =
          Collections.max(
              position.board().powers(), Comparator.comparingInt(position::centerCount));
      result = Optional.of(GameResult.solo(position, winner));
    }
    stage = Stage.OVER;
  }

  private Position finalPosition() {
    Position last = view.position().orElse(notation.board().start());
    List<Order> told = view.takeOrders();
    if (told.isEmpty()) {
      return view.finalPosition(last);
    }
    Position reached = Adjudicator.adjudicate(last, told).after();
    scheduler.endPhase(last, told, reached);
    return view.finalPosition(reached);
  }

  /**
   * The Python package can fail while it announces the end, and then says nothing at all. So a
   * silent server is asked for the centres when they may have changed hands.
   */
  private void askIfSilent() {
    if (scheduler.nextAct().isEmpty() && lastHeard.plus(SILENCE).hasCome()) {
      lastHeard = Moment.now();
      if (view.showsWinner()) {
        endWithoutVerdict();
      } else if (view.position().filter(ClientGame::mayBeWon).isPresent()) {
        send("SCO");
      }
    }
  }

  /** The Python package refuses SCO once the game is over. Who stands where may tell the winner. */
  private void endUnannounced(Position last) {
    Position reached = Adjudicator.adjudicate(last, view.takeOrders()).after();
    result = reached.winner().map(winner -> GameResult.solo(reached, winner));
    stage = Stage.OVER;
  }

  private static boolean mayBeWon(Position position) {
    return position.phase().season() == Season.FALL
        && position.survivors().stream()
            .anyMatch(
                it ->
                    position.centerCount(it) + position.units(it).size()
                        >= position.board().victoryCenters());
  }
}

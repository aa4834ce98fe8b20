package dev.diplomat.daide;

import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A client's game, from its seat to the end, over as many connections as that takes. */
final class Session {
  private static final Logger LOG = LoggerFactory.getLogger(DaideClient.class);
  private static final Duration KEEP_TRYING = Duration.ofSeconds(30);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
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

  final Power power;
  final int passcode;

  private final ClientSettings settings;
  private final Admission admission;
  private final Notation notation;
  private final GameView view;
  private final Caller caller;
  private final Envoy envoy;
  private volatile Uplink uplink;
  private volatile boolean closed;
  private Stage stage = Stage.PLAYING;
  private Optional<GameResult> result = Optional.empty();

  Session(ClientSettings settings, Uplink uplink, Admission admission) throws ProtocolException {
    this.settings = settings;
    this.uplink = uplink;
    this.admission = admission;
    notation = new Notation(admission.map().board());
    view = new GameView(notation);
    Expr hello = admission.hello();
    Variant variant;
    try {
      power = notation.power(hello.only(1));
      passcode = hello.only(2).number();
      variant = new Variant(hello.group(3));
    } catch (Malformed e) {
      throw Admission.unusable(hello.toString(), e);
    }
    Player player = settings.factory().create(Seat.of(power, settings.seed()));
    caller =
        new Caller(
            Objects.requireNonNull(player, "the factory made no player"), settings.notices());
    envoy = new Envoy(notation, power, variant, caller, settings, this::send);
  }

  /** For a client that comes into a game under way. */
  void readHistory() {
    admission.early().clear();
    stage = Stage.READING_HISTORY;
    send(view.position().map(it -> "HST (" + Notation.turn(it.phase()) + ")").orElse("HST"));
  }

  Optional<GameResult> play() throws IOException, InterruptedException {
    try {
      while (!admission.early().isEmpty()) {
        handle(admission.early().remove(0));
      }
      while (stage != Stage.OVER && !closed) {
        step();
      }
      if (result.isPresent() && !closed) {
        envoy.endGame(result.get());
      }
    } catch (CancellationException | RejectedExecutionException e) {
      if (!closed) {
        throw e;
      }
    }
    return result;
  }

  /** Any thread may call this. */
  void close() {
    closed = true;
    caller.close();
    uplink.close();
  }

  private void step() throws IOException, InterruptedException {
    try {
      Optional<Moment> due = stage == Stage.PLAYING ? envoy.nextAct() : Optional.empty();
      Duration patience = due.map(Moment::left).orElse(Duration.ofSeconds(1));
      for (int i = 0; i < MAX_MESSAGES_IN_A_ROW && stage != Stage.OVER; i++) {
        Optional<Uplink.Arrival> arrival = uplink.next(i == 0 ? patience : Duration.ZERO);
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
      envoy.act();
    }
  }

  private void reconnect(IOException loss) throws IOException, InterruptedException {
    settings.notice("The connection is lost (" + loss.getMessage() + "); rejoining");
    Moment end = Moment.now().plus(KEEP_TRYING);
    for (int attempt = 0; !end.hasCome(); attempt++) {
      uplink.close();
      Thread.sleep(FIRST_PAUSE.toMillis() << Math.min(attempt, MAX_DOUBLINGS));
      if (closed) {
        return;
      }
      try {
        uplink = Uplink.open(settings.server());
        // A refusal may only mean that the server has not yet noticed the loss.
        if (Admission.isGranted(uplink, Admission.claim(notation.token(power), passcode))) {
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
    uplink.send(admission.map().outbound(message));
  }

  private void handle(Uplink.Arrival arrival) throws ProtocolException {
    String text = admission.map().inbound(arrival.text());
    try {
      dispatch(Expr.parse(text), arrival.time());
    } catch (IllegalArgumentException e) {
      if (VITAL.stream().anyMatch(text::startsWith)) {
        throw Admission.unusable(text, e);
      }
      LOG.debug("Passed over {}: {}", Expr.shown(text), e.getMessage());
    }
  }

  private void dispatch(Expr message, Moment time) {
    switch (message.head()) {
      case "SCO" -> view.hearCenters(message);
      case "ORD" -> view.hearOrder(message);
      case "NOW" -> hearPosition(message, time);
      case "TME" -> envoy.hearTime(time, message.only(1).number());
      case "THX" -> envoy.hearNote(message);
      case "MIS" -> envoy.hearMissing(message);
      case "FRM" -> envoy.hearPress(message);
      case "CCD", "OUT" -> envoy.mailbox.lose(message);
      case "NOT" -> {
        if (message.group(1).head().equals("CCD")) {
          envoy.mailbox.regain(notation.power(message.get(1).only(1)));
        }
      }
      case "REJ", "HUH" -> hearRefusal(message);
      case "SVE", "LOD" -> send("REJ (" + message + ")");
      case "SLO", "DRW" -> hearEnd(message);
      case "OFF" -> stage = Stage.OVER;
      default -> {}
    }
  }

  private void hearPosition(Expr now, Moment time) {
    boolean isNews = view.isNews(now);
    if (isNews) {
      view.position().ifPresent(ended -> envoy.endPhase(ended, view.takePlayed()));
      Position position = view.hearUnits(now);
      envoy.beginPhase(position, view.doomed(), time);
    } else {
      view.skip();
    }
    if (stage == Stage.READING_HISTORY) {
      readHistory();
    } else if (stage == Stage.AWAITING_PRESENT) {
      stage = Stage.PLAYING;
      envoy.orderAgain();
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
    } else if (refusal.head().equals("HUH") && !what.startsWith("SMR")) {
      settings.notice("The server did not understand " + Expr.shown(refusal.get(1).toString()));
    }
  }

  private void hearEnd(Expr verdict) {
    Position last = view.position().orElse(notation.board.start());
    Optional<Adjudication> played = view.takePlayed();
    envoy.endPhase(last, played);
    Position position = view.finalPosition(played.map(Adjudication::after).orElse(last));
    if (verdict.head().equals("SLO")) {
      result = Optional.of(GameResult.solo(position, notation.power(verdict.only(1))));
    } else {
      List<Power> powers =
          verdict.size() > 1 ? notation.powers(verdict.get(1)) : position.survivors();
      result = Optional.of(GameResult.draw(position, powers));
    }
    stage = Stage.OVER;
  }
}

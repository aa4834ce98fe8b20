package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.DaideOrder;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Answers what one client sends to a server. */
final class RequestHandler {
  private final ServerGame game;
  private final Client client;
  private final Notation notation;
  private final Lobby lobby;
  private final GameLog log;

  RequestHandler(ServerGame game, Client client) {
    this.game = game;
    this.client = client;
    notation = game.notation;
    lobby = game.lobby;
    log = game.log;
  }

  /** Handles a message, and tells whether the client is still listened to. */
  boolean handle(String decoded) {
    synchronized (game) {
      String message = client.meant(decoded);
      // An answer to a complaint could start an endless exchange.
      if (client.gone || message.startsWith("HUH") || message.startsWith("PRN")) {
        return !client.gone;
      }
      try {
        if (WireText.isBalanced(message)) {
          dispatch(WireText.parse(message));
        } else {
          client.send("PRN (" + message + ")");
        }
      } catch (SyntaxError e) {
        client.send("HUH (" + WireText.marked(message, e.offset()) + ")");
      }
      game.notifyAll();
      return !client.gone;
    }
  }

  private void dispatch(Expr request) {
    switch (request.get(0).word()) {
      case "NME" -> lobby.join(client, request);
      case "OBS" -> lobby.observe(client, request);
      case "IAM" -> {
        lobby.rejoin(client, request);
        game.updateClock();
      }
      case "YES", "REJ" -> reply(request);
      case "MAP" -> tell(request.sized(1), List.of(lobby.map));
      case "MDF" -> tell(request.sized(1), List.of(lobby.definition));
      case "HLO" ->
          tell(request.sized(1), lobby.hasStarted() ? List.of(lobby.hello(client)) : List.of());
      case "NOW" -> tell(request.sized(1), List.of(PositionWriter.now(notation, position())));
      case "SCO" -> tell(request.sized(1), List.of(PositionWriter.sco(notation, position())));
      case "ORD" -> tell(request.sized(1), log.lastOrders());
      case "SMR" -> tell(request.sized(1), log.ending());
      case "HST" ->
          tell(
              request,
              request.size() == 1
                  ? log.opening()
                  : log.history(Notation.phase(request.sized(2).get(1))));
      case "SUB" -> submit(request);
      case "MIS" -> asPlayer(request.sized(1), seat -> client.send(seat.book.missing(notation)));
      case "GOF" ->
          asPlayer(
              request.sized(1),
              seat -> {
                seat.waits = false;
                client.answer(true, request);
                remindOfMissing(seat);
              });
      case "DRW" -> vote(request, request, true);
      case "NOT" -> withdraw(request, request.sized(2).group(1));
      case "TME" -> time(request);
      case "SND" -> game.router.post(client, request, position(), game.isOpen());
      case "ADM" -> client.answer(false, request.sized(3));
      default -> throw request.get(0).unexpected("a request");
    }
  }

  private Position position() {
    return log.position();
  }

  /** Sends what was asked for, or refuses if there is nothing. */
  private void tell(Expr request, List<String> messages) {
    if (messages.isEmpty()) {
      client.answer(false, request);
    }
    messages.forEach(client::send);
  }

  /** The map is all that a server asks a client about. */
  private void reply(Expr reply) {
    if (!reply.sized(2).group(1).head().equals("MAP") || !client.introduced || client.ready) {
      return;
    }
    if (reply.head().equals("REJ")) {
      client.gone = true;
      return;
    }
    client.ready = true;
    if (lobby.hasStarted()) {
      client.send(lobby.hello(client));
      client.send(PositionWriter.sco(notation, position()));
      client.send(PositionWriter.now(notation, position()));
      game.timeLeft().ifPresent(client::send);
      log.ending().forEach(client::send);
    }
  }

  private void submit(Expr request) {
    int first = Notation.isTurn(request.group(1)) ? 2 : 1;
    boolean inTime = first == 1 || Notation.phase(request.get(1)).equals(position().phase());
    request.get(first);
    List<Expr> texts = request.from(first);
    List<DaideOrder> orders = texts.stream().map(text -> DaideOrder.read(text, notation)).toList();
    RemoteSeat seat = client.seat;
    if (seat != null) {
      seat.missedDeadlines = 0;
    }
    if (seat == null || !inTime || !game.isOpen()) {
      client.answer(false, request);
      return;
    }
    for (int i = 0; i < orders.size(); i++) {
      client.send("THX (" + texts.get(i) + ") (" + seat.book.submit(orders.get(i)) + ")");
    }
    remindOfMissing(seat);
  }

  private void remindOfMissing(RemoteSeat seat) {
    if (game.isOpen() && !seat.book.isComplete()) {
      client.send(seat.book.missing(notation));
    }
  }

  private void withdraw(Expr request, Expr what) {
    switch (what.get(0).word()) {
      case "GOF" -> {
        what.sized(1);
        grant(request, seat -> seat.waits = true);
      }
      case "DRW" -> vote(request, what, false);
      case "SUB" -> {
        List<Order> named =
            what.size() == 1
                ? List.of()
                : List.of(DaideOrder.read(what.sized(2).get(1), notation).order());
        RemoteSeat seat = client.seat;
        if (seat == null || !game.isOpen()) {
          client.answer(false, request);
        } else if (named.isEmpty()) {
          seat.book.clear();
          client.answer(true, request);
        } else {
          client.answer(seat.book.cancel(named.get(0)), request);
        }
      }
      case "TME" -> {
        if (what.size() == 1) {
          client.reminders.clear();
          client.answer(true, request);
        } else {
          client.answer(client.reminders.remove(what.sized(2).only(1).number()), request);
        }
      }
      default -> throw what.get(0).unexpected("GOF, DRW, SUB or TME");
    }
  }

  private void time(Expr request) {
    if (request.size() == 1) {
      tell(request, game.timeLeft().stream().toList());
      return;
    }
    int seconds = request.sized(2).only(1).number();
    boolean granted =
        seconds >= 0
            && client.reminders.size() < Limits.REMINDERS
            && game.settings.deadlines().values().stream()
                .anyMatch(limit -> limit.compareTo(Duration.ofSeconds(seconds)) >= 0);
    if (granted) {
      client.reminders.add(seconds);
    }
    client.answer(granted, request);
    if (granted) {
      game.remindIfPast(client, seconds);
    }
  }

  /** Casts or takes back a vote for a draw, which with PDA may list the powers that share it. */
  private void vote(Expr request, Expr draw, boolean inFavor) {
    List<Power> survivors = position().survivors();
    Set<Power> sharers =
        Set.copyOf(
            draw.size() > 1 && game.settings.partialDraws()
                ? notation.powers(draw.sized(2).get(1))
                : survivors);
    if (!game.settings.partialDraws()) {
      draw.sized(1);
    }
    asPlayer(
        request,
        seat -> {
          boolean granted =
              sharers.size() > 1
                  && survivors.containsAll(sharers)
                  && !(inFavor && seat.draws.size() >= Limits.DRAW_VOTES);
          if (granted && inFavor) {
            seat.draws.add(sharers);
          } else if (granted) {
            seat.draws.remove(sharers);
          }
          client.answer(granted, request);
        });
  }

  private void grant(Expr request, Consumer<RemoteSeat> change) {
    asPlayer(request, change.andThen(seat -> client.answer(true, request)));
  }

  /** Refuses unless the client has a power in a game that is under way. */
  private void asPlayer(Expr request, Consumer<RemoteSeat> action) {
    RemoteSeat seat = client.seat;
    if (seat != null && game.isUnderWay() && game.survives(seat)) {
      action.accept(seat);
    } else {
      client.answer(false, request);
    }
  }
}

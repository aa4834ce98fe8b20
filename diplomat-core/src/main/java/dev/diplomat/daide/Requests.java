package dev.diplomat.daide;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Answers what one client sends to a server. */
final class Requests {
  private final Host host;
  private final Guest guest;
  private final Notation notation;
  private final Lobby lobby;
  private final Chronicle chronicle;

  Requests(Host host, Guest guest) {
    this.host = host;
    this.guest = guest;
    notation = host.notation;
    lobby = host.lobby;
    chronicle = host.chronicle;
  }

  /** Handles a message, and tells whether the client is still listened to. */
  boolean handle(String message) {
    synchronized (host) {
      // An answer to a complaint could start an endless exchange.
      if (guest.gone || message.startsWith("HUH") || message.startsWith("PRN")) {
        return !guest.gone;
      }
      try {
        if (Expr.isBalanced(message)) {
          dispatch(Expr.parse(message));
        } else {
          guest.send("PRN (" + message + ")");
        }
      } catch (Malformed e) {
        guest.send("HUH (" + e.marked(message) + ")");
      }
      host.notifyAll();
      return !guest.gone;
    }
  }

  private void dispatch(Expr request) {
    switch (request.get(0).word()) {
      case "NME" -> lobby.join(guest, request);
      case "OBS" -> lobby.observe(guest, request);
      case "IAM" -> lobby.rejoin(guest, request);
      case "YES", "REJ" -> reply(request);
      case "MAP" -> tell(request.sized(1), List.of(lobby.map));
      case "MDF" -> tell(request.sized(1), List.of(lobby.definition));
      case "HLO" ->
          tell(request.sized(1), lobby.hasStarted() ? List.of(lobby.hello(guest)) : List.of());
      case "NOW" -> tell(request.sized(1), List.of(notation.now(position())));
      case "SCO" -> tell(request.sized(1), List.of(notation.sco(position())));
      case "ORD" -> tell(request.sized(1), chronicle.lastOrders());
      case "SMR" -> tell(request.sized(1), chronicle.ending());
      case "HST" ->
          tell(
              request,
              request.size() == 1
                  ? chronicle.opening()
                  : chronicle.history(Notation.phase(request.sized(2).get(1))));
      case "SUB" -> submit(request);
      case "MIS" -> asPlayer(request.sized(1), seat -> guest.send(seat.book.missing(notation)));
      case "GOF" ->
          asPlayer(
              request.sized(1),
              seat -> {
                seat.waits = false;
                guest.answer(true, request);
                remindOfMissing(seat);
              });
      case "DRW" -> grant(request.sized(1), seat -> seat.wantsDraw = true);
      case "NOT" -> withdraw(request, request.sized(2).group(1));
      case "TME" -> time(request);
      case "SND" -> host.mailroom.post(guest, request, position(), host.isOpen());
      case "ADM" -> guest.answer(false, request.sized(3));
      default -> throw request.get(0).unexpected("a request");
    }
  }

  private Position position() {
    return chronicle.position();
  }

  /** Sends what was asked for, or refuses if there is nothing. */
  private void tell(Expr request, List<String> messages) {
    if (messages.isEmpty()) {
      guest.answer(false, request);
    }
    messages.forEach(guest::send);
  }

  /** The map is all that a server asks a client about. */
  private void reply(Expr reply) {
    if (!reply.sized(2).group(1).head().equals("MAP") || !guest.introduced || guest.ready) {
      return;
    }
    if (reply.head().equals("REJ")) {
      guest.gone = true;
      return;
    }
    guest.ready = true;
    if (lobby.hasStarted()) {
      guest.send(lobby.hello(guest));
      guest.send(notation.sco(position()));
      guest.send(notation.now(position()));
      host.timeLeft().ifPresent(guest::send);
      chronicle.ending().forEach(guest::send);
    }
  }

  private void submit(Expr request) {
    int first = Notation.isTurn(request.group(1)) ? 2 : 1;
    boolean inTime = first == 1 || Notation.phase(request.get(1)).equals(position().phase());
    request.get(first);
    List<Expr> texts = request.from(first);
    List<WireOrder> orders = texts.stream().map(text -> WireOrder.read(text, notation)).toList();
    RemoteSeat seat = guest.seat;
    if (seat != null) {
      seat.missedDeadlines = 0;
    }
    if (seat == null || !inTime || !host.isOpen()) {
      guest.answer(false, request);
      return;
    }
    for (int i = 0; i < orders.size(); i++) {
      guest.send("THX (" + texts.get(i) + ") (" + seat.book.submit(orders.get(i)) + ")");
    }
    remindOfMissing(seat);
  }

  private void remindOfMissing(RemoteSeat seat) {
    if (host.isOpen() && !seat.book.isComplete()) {
      guest.send(seat.book.missing(notation));
    }
  }

  private void withdraw(Expr request, Expr what) {
    switch (what.get(0).word()) {
      case "GOF", "DRW" -> {
        boolean draw = what.sized(1).head().equals("DRW");
        grant(request, draw ? seat -> seat.wantsDraw = false : seat -> seat.waits = true);
      }
      case "SUB" -> {
        List<Order> named =
            what.size() == 1
                ? List.of()
                : List.of(WireOrder.read(what.sized(2).get(1), notation).order());
        RemoteSeat seat = guest.seat;
        if (seat == null || !host.isOpen()) {
          guest.answer(false, request);
        } else if (named.isEmpty()) {
          seat.book.clear();
          guest.answer(true, request);
        } else {
          guest.answer(seat.book.cancel(named.get(0)), request);
        }
      }
      case "TME" -> {
        if (what.size() == 1) {
          guest.reminders.clear();
          guest.answer(true, request);
        } else {
          guest.answer(guest.reminders.remove(what.sized(2).only(1).number()), request);
        }
      }
      default -> throw what.get(0).unexpected("GOF, DRW, SUB or TME");
    }
  }

  private void time(Expr request) {
    if (request.size() == 1) {
      tell(request, host.timeLeft().stream().toList());
      return;
    }
    int seconds = request.sized(2).only(1).number();
    boolean granted =
        seconds >= 0
            && guest.reminders.size() < Limits.REMINDERS
            && host.settings.deadlines().values().stream()
                .anyMatch(limit -> limit.compareTo(Duration.ofSeconds(seconds)) >= 0);
    if (granted) {
      guest.reminders.add(seconds);
    }
    guest.answer(granted, request);
  }

  private void grant(Expr request, Consumer<RemoteSeat> change) {
    asPlayer(request, change.andThen(seat -> guest.answer(true, request)));
  }

  /** Refuses unless the client has a power in a game that is under way. */
  private void asPlayer(Expr request, Consumer<RemoteSeat> action) {
    RemoteSeat seat = guest.seat;
    if (seat != null && host.isUnderWay() && host.survives(seat)) {
      action.accept(seat);
    } else {
      guest.answer(false, request);
    }
  }
}

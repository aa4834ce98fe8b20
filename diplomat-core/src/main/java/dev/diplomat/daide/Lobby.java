package dev.diplomat.daide;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Who is connected to a server, and in which seat. Guarded by the host's lock. */
final class Lobby {
  final String map;
  final String definition;

  private final Notation notation;
  private final ServerSettings settings;
  private final SortedMap<Power, RemoteSeat> seats = new TreeMap<>();
  private final List<Guest> guests = new ArrayList<>();
  private boolean started;

  Lobby(Notation notation, Position position, ServerSettings settings) {
    this.notation = notation;
    this.settings = settings;
    definition = MapWriter.definition(notation);
    map = "MAP (" + Expr.quote(MapWriter.name(notation.board, definition)) + ")";
    SecureRandom random = new SecureRandom();
    for (Power power : settings.remote()) {
      seats.put(power, new RemoteSeat(power, 1 + random.nextInt(Lexicon.MAX_NUMBER), position));
    }
  }

  Collection<RemoteSeat> seats() {
    return seats.values();
  }

  Optional<RemoteSeat> seat(Power power) {
    return Optional.ofNullable(seats.get(power));
  }

  /** Those who have been through the handshake. */
  List<Guest> audience() {
    return guests.stream().filter(guest -> guest.ready).toList();
  }

  void broadcast(String message) {
    audience().forEach(guest -> guest.send(message));
  }

  boolean isFull() {
    return seats().stream().allMatch(seat -> seat.guest != null && seat.guest.ready);
  }

  boolean hasStarted() {
    return started;
  }

  void start() {
    started = true;
    audience().forEach(guest -> guest.send(hello(guest)));
  }

  /** The HLO message. A table has no talk before retreats and builds, hence NPR and NPB. */
  String hello(Guest guest) {
    StringBuilder variant = new StringBuilder("(LVL " + settings.level() + ")");
    for (Phase.Kind kind : Phase.Kind.values()) {
      settings
          .deadline(kind)
          .ifPresent(
              limit ->
                  variant.append(" (" + Variant.optionOf(kind) + " " + limit.toSeconds() + ")"));
    }
    variant.append(settings.level() > 0 ? " (NPR) (NPB)" : "");
    RemoteSeat seat = guest.seat;
    String who =
        seat == null ? "(UNO) (0)" : "(" + notation.token(seat.power) + ") (" + seat.passcode + ")";
    return "HLO " + who + " (" + variant + ")";
  }

  /** NME takes the first free seat. */
  void join(Guest guest, Expr request) {
    String name = request.text(1);
    String version = request.sized(3).text(2);
    Optional<RemoteSeat> free =
        seats().stream()
            .filter(seat -> seat.guest == null && !started && !guest.introduced)
            .findFirst();
    guest.answer(free.isPresent(), request);
    free.ifPresent(
        seat -> {
          take(seat, guest);
          seat.player = "(" + Expr.quote(name) + ") (" + Expr.quote(version) + ")";
          guest.send(map);
          settings.notice(name + " " + version + " takes the seat of " + seat.power.displayName());
        });
  }

  void observe(Guest guest, Expr request) {
    if (request.size() > 1) {
      request.text(1);
      request.sized(3).text(2);
    }
    long observers = guests.stream().filter(other -> other.seat == null).count();
    boolean admitted = !guest.introduced && observers < settings.limits().clients() / 2;
    guest.answer(admitted, request);
    if (admitted) {
      guest.introduced = true;
      guests.add(guest);
      guest.send(map);
    }
  }

  /** IAM takes back a seat whose connection was lost. */
  void rejoin(Guest guest, Expr request) {
    RemoteSeat seat = seats.get(notation.power(request.only(1)));
    int passcode = request.sized(3).only(2).number();
    if (seat == null
        || seat.passcode != passcode
        || seat.guest != null
        || !started
        || guest.introduced) {
      guest.answer(false, request);
      if (++guest.wrongPasscodes == Limits.WRONG_PASSCODES) {
        guest.gone = true;
      }
      return;
    }
    guest.answer(true, request);
    take(seat, guest);
    guest.ready = true;
    seat.missedDeadlines = 0;
    seat.waitFor(Duration.ZERO);
    broadcast("NOT (CCD (" + notation.token(seat.power) + "))");
    settings.notice(seat.power.displayName() + " is back");
  }

  private void take(RemoteSeat seat, Guest guest) {
    seat.guest = guest;
    guest.seat = seat;
    guest.introduced = true;
    guests.add(guest);
  }

  /** Before the game a seat becomes free again; in it, the power is in civil disorder. */
  void leave(Guest guest, String why, boolean stillPlays) {
    guest.gone = true;
    guests.remove(guest);
    RemoteSeat seat = guest.seat;
    guest.seat = null;
    if (seat != null) {
      seat.guest = null;
      if (stillPlays) {
        settings.notice("The client of " + seat.power.displayName() + " is gone: " + why);
      }
      if (stillPlays && started) {
        seat.waitFor(settings.limits().rejoin());
        broadcast("CCD (" + notation.token(seat.power) + ")");
      }
    }
  }
}

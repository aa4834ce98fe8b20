package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.GameOptions;
import dev.diplomat.daide.internal.wire.MapWriter;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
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

/** Who is connected to a server, and in which seat. Guarded by the game's lock. */
final class Lobby {
  final String map;
  final String definition;

  private final Notation notation;
  private final ServerSettings settings;
  private final SortedMap<Power, RemoteSeat> seats = new TreeMap<>();
  private final List<Client> clients = new ArrayList<>();
  private boolean started;

  Lobby(Notation notation, Position position, ServerSettings settings) {
    this.notation = notation;
    this.settings = settings;
    definition = MapWriter.definition(notation);
    map = "MAP (" + WireText.quote(MapWriter.name(notation.board(), definition)) + ")";
    SecureRandom random = new SecureRandom();
    for (Power power : settings.remote()) {
      seats.put(power, new RemoteSeat(power, 1 + random.nextInt(Keywords.MAX_NUMBER), position));
    }
  }

  Collection<RemoteSeat> seats() {
    return seats.values();
  }

  Optional<RemoteSeat> seat(Power power) {
    return Optional.ofNullable(seats.get(power));
  }

  /** Those who have been through the handshake. */
  List<Client> audience() {
    return clients.stream().filter(client -> client.ready).toList();
  }

  void broadcast(String message) {
    audience().forEach(client -> client.send(message));
  }

  boolean isFull() {
    return seats().stream().allMatch(seat -> seat.client != null && seat.client.ready);
  }

  boolean hasStarted() {
    return started;
  }

  void start() {
    started = true;
    audience().forEach(client -> client.send(hello(client)));
  }

  /** The HLO message. A table has no talk before retreats and builds, hence NPR and NPB. */
  String hello(Client client) {
    StringBuilder options = new StringBuilder("(LVL " + settings.level() + ")");
    for (Phase.Kind kind : Phase.Kind.values()) {
      settings
          .deadline(kind)
          .ifPresent(
              limit ->
                  options.append(
                      " (" + GameOptions.optionOf(kind) + " " + limit.toSeconds() + ")"));
    }
    options.append(settings.stopsClock() ? " (DSD)" : "");
    options.append(settings.partialDraws() ? " (PDA)" : "");
    options.append(settings.level() > 0 ? " (NPR) (NPB)" : "");
    RemoteSeat seat = client.seat;
    String who =
        seat == null ? "(UNO) (0)" : "(" + notation.token(seat.power) + ") (" + seat.passcode + ")";
    return "HLO " + who + " (" + options + ")";
  }

  /** NME takes the first free seat. */
  void join(Client client, Expr request) {
    String name = WireText.string(request, 1);
    String version = WireText.string(request.sized(3), 2);
    Optional<RemoteSeat> free =
        seats().stream()
            .filter(seat -> seat.client == null && !started && !client.introduced)
            .findFirst();
    client.answer(free.isPresent(), request);
    free.ifPresent(
        seat -> {
          take(seat, client);
          seat.player = "(" + WireText.quote(name) + ") (" + WireText.quote(version) + ")";
          client.send(map);
          settings.notice(name + " " + version + " takes the seat of " + seat.power.displayName());
        });
  }

  void observe(Client client, Expr request) {
    if (request.size() > 1) {
      WireText.string(request, 1);
      WireText.string(request.sized(3), 2);
    }
    long observers = clients.stream().filter(other -> other.seat == null).count();
    boolean admitted = !client.introduced && observers < settings.limits().clients() / 2;
    client.answer(admitted, request);
    if (admitted) {
      client.introduced = true;
      clients.add(client);
      client.send(map);
    }
  }

  /** IAM takes back a seat whose connection was lost. */
  void rejoin(Client client, Expr request) {
    RemoteSeat seat = seats.get(notation.power(request.only(1)));
    int passcode = request.sized(3).only(2).number();
    if (seat == null
        || seat.passcode != passcode
        || seat.client != null
        || !started
        || client.introduced) {
      client.answer(false, request);
      if (++client.wrongPasscodes == Limits.WRONG_PASSCODES) {
        client.gone = true;
      }
      return;
    }
    client.answer(true, request);
    take(seat, client);
    client.ready = true;
    seat.missedDeadlines = 0;
    seat.waitFor(Duration.ZERO);
    broadcast("NOT (CCD (" + notation.token(seat.power) + "))");
    settings.notice(seat.power.displayName() + " is back");
  }

  private void take(RemoteSeat seat, Client client) {
    seat.client = client;
    client.seat = seat;
    client.introduced = true;
    clients.add(client);
  }

  /** Before the game a seat becomes free again; in it, the power is in civil disorder. */
  void leave(Client client, String why, boolean stillPlays) {
    client.gone = true;
    clients.remove(client);
    RemoteSeat seat = client.seat;
    client.seat = null;
    if (seat != null) {
      seat.client = null;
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

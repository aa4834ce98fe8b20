package dev.diplomat.daide;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.diplomat.daide.internal.server.Limits;
import dev.diplomat.daide.internal.wire.Link;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.table.Table;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** What the tests share. No clock decides a test unless it is the test's subject. */
final class Fixtures {
  static final Power NORTH = Power.of("NORTHMEN");
  static final Power SOUTH = Power.of("NORMANS");
  static final Duration LONG = Duration.ofHours(1);
  static final Limits PATIENT = new Limits(LONG, LONG, Limits.DEFAULTS.queuedBytes(), 64);

  static final String ENGLAND_HOLDS =
      "SUB ((ENG FLT EDI) HLD) ((ENG FLT LON) HLD) ((ENG AMY LVP) HLD)";
  static final String FRANCE_HOLDS =
      "SUB ((FRA FLT BRE) HLD) ((FRA AMY MAR) HLD) ((FRA AMY PAR) HLD)";

  private Fixtures() {}

  static Table.Builder holders() {
    return Table.builder().fillWith(PlayerFactory.fromSpec("hold")).seed(1);
  }

  /** On a free port, and without deadlines. */
  static DaideServer.Builder server(Table.Builder table, Power... remote) {
    return DaideServer.builder(table)
        .port(0)
        .deadline(Duration.ZERO)
        .limits(PATIENT)
        .remote(remote);
  }

  static <T> Future<T> start(Callable<T> task) {
    FutureTask<T> future = new FutureTask<>(task);
    Link.daemon("test", future).start();
    return future;
  }

  static <T> T await(Future<T> future) throws Exception {
    return future.get(Peer.PATIENCE_MILLIS, MILLISECONDS);
  }

  /** Its powers' names start alike, and its provinces' ids are keywords, numbers or too long. */
  static Board.Builder isles() {
    return Board.builder("The Isles")
        .province("YES", "Yessex", Terrain.COAST)
        .province("123", "Numberland", Terrain.LAND)
        .province("SOUTHPORT", "Southport", Terrain.COAST)
        .province("CAP", "Cape", Terrain.COAST)
        .province("ISL", "Island", Terrain.COAST)
        .province("NS", "Northern Sea", Terrain.SEA)
        .province("SS", "Southern Sea", Terrain.SEA)
        .province("ALP", "Alps", Terrain.IMPASSABLE)
        .armyBorder("YES", "123")
        .armyBorder("123", "SOUTHPORT")
        .armyBorder("123", "CAP")
        .fleetBorder("NS", "YES")
        .fleetBorder("NS", "CAP/NC")
        .fleetBorder("NS", "ISL")
        .fleetBorder("NS", "SS")
        .fleetBorder("SS", "ISL")
        .fleetBorder("SS", "CAP/SC")
        .fleetBorder("SS", "SOUTHPORT")
        .center("123")
        .center("CAP")
        .center("ISL")
        .power(NORTH, "YES")
        .power(SOUTH, "SOUTHPORT")
        .unit(Unit.fleet(NORTH, "YES"))
        .unit(Unit.army(SOUTH, "SOUTHPORT"))
        .firstPhase(Phase.spring(1));
  }
}

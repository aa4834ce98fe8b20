package dev.diplomat.cli;

import dev.diplomat.daide.DaideServer;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "host",
    sortOptions = false,
    description = "Hosts one game, whose remote seats go to DAIDE clients as they arrive.")
final class DaideHostCommand extends DaideCommand.Side {
  private static final String REMOTE = "remote";

  @Option(
      names = "--players",
      paramLabel = "LIST",
      description = "As for play, with remote for a client's seat. Default: remote.")
  String list = REMOTE;

  @Mixin MapOption map = new MapOption();

  @Option(names = "--level", paramLabel = "N", description = "The level of press. Default: 20.")
  @Nullable Integer level;

  @Option(
      names = "--deadline",
      paramLabel = "SECONDS",
      description = "For each phase; 0 for none. Default: 120 for moves, otherwise 60.")
  @Nullable Integer deadline;

  @Option(names = "--partial-draws", description = "Allow a draw that leaves survivors out (PDA).")
  boolean partialDraws;

  @Option(
      names = "--stop-clock",
      description = "Stop the clock while a client with orders due is disconnected (DSD).")
  boolean stopClock;

  @Option(names = "--until", paramLabel = "YEAR", description = "Stop after this year.")
  int until = Integer.MAX_VALUE;

  @Option(names = "--out", paramLabel = "FILE", description = "Save the game, also each year.")
  @Nullable String out;

  @Option(names = "--quiet", description = "Show only the result.")
  boolean quiet;

  @Override
  public Integer call() throws IOException {
    Table.Builder table = Table.builder().board(map.board());
    List<Power> remote = new ArrayList<>();
    PlayersOption players = players(list);
    for (Map.Entry<Power, String> seat : players.specs(map.board()).entrySet()) {
      if (seat.getValue().strip().equalsIgnoreCase(REMOTE)) {
        remote.add(seat.getKey());
      } else {
        PlayerFactory factory = players.factory(seat.getValue());
        table.seat(seat.getKey(), factory);
      }
    }
    if (seed != null) {
      table.seed(seed);
    }
    // Whoever hosts may also have a seat, and must not read the others' mail.
    Commentary commentary = new Commentary("-".equals(out) ? err() : out(), err(), quiet, false);
    try (DaideServer server = configure(table.listener(commentary)).remote(remote).open()) {
      // Playing no year gives the start. Saving that finds a bad path before clients come.
      GameRecord game = server.playUntil(-1);
      saveIfFile(game);
      InetSocketAddress address = server.address();
      notice(
          "Listening on %s:%s for %s client%s"
              .formatted(
                  address.getAddress().getHostAddress(),
                  address.getPort(),
                  remote.size(),
                  remote.size() == 1 ? "" : "s"));
      int year = game.position().phase().year();
      while (game.result().isEmpty() && game.position().phase().year() == year && year <= until) {
        game = server.playUntil(year++);
        saveIfFile(game);
      }
      commentary.end(game);
      if ("-".equals(out)) {
        out().print(SavedGames.toJson(game));
      } else if (out != null) {
        SavedGames.write(game, Path.of(out));
      }
    }
    return OK;
  }

  private DaideServer.Builder configure(Table.Builder table) {
    DaideServer.Builder server =
        DaideServer.builder(table)
            .notices(this::notice)
            .partialDraws(partialDraws)
            .stopClockOnDisconnect(stopClock);
    if (host != null) {
      server.host(host);
    }
    if (port != null) {
      server.port(port);
    }
    if (level != null) {
      server.level(level);
    }
    if (deadline != null) {
      server.deadline(Duration.ofSeconds(deadline));
    }
    return server;
  }

  /** A pipe would get one game after another, so it gets only the last. */
  private void saveIfFile(GameRecord game) throws IOException {
    if (out != null && FileArgument.isRewritable(out)) {
      SavedGames.write(game, Path.of(out));
    }
  }
}

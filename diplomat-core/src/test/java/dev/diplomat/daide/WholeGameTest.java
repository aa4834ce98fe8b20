package dev.diplomat.daide;

import static dev.diplomat.daide.Fixtures.await;
import static dev.diplomat.daide.Fixtures.server;
import static dev.diplomat.daide.Fixtures.start;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Our client on our server. */
class WholeGameTest {
  private static final PlayerFactory DIPLOMAT = PlayerFactory.fromSpec("diplomat:budget=300");

  private static DaideClient.Builder client(DaideServer server, PlayerFactory factory) {
    return DaideClient.builder(factory)
        .port(server.address().getPort())
        .seed(3)
        .patience(Duration.ZERO);
  }

  private static void assertNobodyWasAbsent(GameRecord game) {
    assertThat(game.incidents()).isEmpty();
    for (PhaseRecord phase : game.phases()) {
      for (Power power : game.board().powers()) {
        assertThat(phase.notes(power)).doesNotContainKey("disorder");
      }
    }
  }

  @Test
  void aClientSeesTheGameThatTheTablePlaysToItsEnd() throws Exception {
    List<Turn> turns = new CopyOnWriteArrayList<>();
    List<String> notices = new CopyOnWriteArrayList<>();
    PlayerFactory watched =
        PlayerFactory.of(
            "watched",
            seat -> {
              Player player = PlayerFactory.fromSpec("dumbbot").create(seat);
              return turn -> {
                turns.add(turn);
                return player.orders(turn);
              };
            });
    Table.Builder table = Table.builder().fillWith(PlayerFactory.fromSpec("random")).seed(5);
    try (DaideServer server = server(table, FRANCE).level(0).open()) {
      Future<Optional<GameResult>> seen =
          start(() -> client(server, watched).notices(notices::add).join().play());
      GameRecord game = server.play();

      assertThat(await(seen)).isPresent().isEqualTo(game.result());
      assertNobodyWasAbsent(game);
      assertThat(notices).isEmpty();
      assertThat(turns)
          .hasSizeGreaterThan(10)
          .allMatch(turn -> game.position(turn.phase()).orElseThrow().equals(turn.position()));
      assertThat(turns.get(turns.size() - 1).history().adjudications())
          .allMatch(it -> game.position(it.after().phase()).orElseThrow().equals(it.after()));
    }
  }

  @Test
  void diplomatsPlayOnBoardsThatTheyLearnFromTheServer() throws Exception {
    for (Board board :
        List.of(Fixtures.isles().buildsAnywhere(true).build(), Board.franceAgainstAustria())) {
      int lastYear = board.start().phase().year() + 1;
      List<String> notices = new CopyOnWriteArrayList<>();
      List<Future<Optional<GameResult>>> clients = new ArrayList<>();
      GameRecord game;
      try (DaideServer server =
          server(Table.builder().board(board)).remote(board.powers()).open()) {
        for (int i = 0; i < board.powers().size(); i++) {
          clients.add(start(() -> client(server, DIPLOMAT).notices(notices::add).join().play()));
        }
        game = server.playUntil(lastYear);
      }

      for (Future<Optional<GameResult>> client : clients) {
        assertThat(await(client).isPresent()).isEqualTo(game.result().isPresent());
      }
      assertNobodyWasAbsent(game);
      assertThat(notices).isEmpty();
      assertThat(board.powers().stream().mapToInt(game.position()::centerCount).sum())
          .isGreaterThan(board.powers().stream().mapToInt(board.start()::centerCount).sum());
    }
  }

  @Test
  void anotherClientTakesOverASeatAndIsShownTheGameSoFar() throws Exception {
    List<Turn> turns = new CopyOnWriteArrayList<>();
    PlayerFactory heir =
        PlayerFactory.of(
            "heir",
            seat ->
                turn -> {
                  turns.add(turn);
                  return List.of();
                });
    Future<Optional<GameResult>> rest;
    try (DaideServer server = server(Fixtures.holders(), FRANCE).open();
        Peer first = Peer.player(server);
        Peer observer = Peer.observer(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1902));
      int passcode = WireText.parse(first.until("HLO")).only(2).number();
      for (String turn : List.of("SPR 1901", "FAL 1901")) {
        first.until("NOW (" + turn);
        first.send(Fixtures.FRANCE_HOLDS);
      }
      first.until("NOW (SPR 1902)");
      first.socket.close();
      observer.until("CCD (FRA)");
      assertThatThrownBy(() -> client(server, heir).rejoin(FRANCE, 0))
          .hasMessageContaining("passcode");

      rest = start(() -> client(server, heir).rejoin(FRANCE, passcode).play());
      assertNobodyWasAbsent(await(game));
    }
    assertThat(await(rest)).isEmpty();
    assertThat(turns)
        .extracting(turn -> turn.history().adjudications().size())
        .containsExactly(2, 3);
  }
}

package dev.diplomat.daide;

import static dev.diplomat.daide.Fixtures.FRANCE_HOLDS;
import static dev.diplomat.daide.Fixtures.await;
import static dev.diplomat.daide.Fixtures.holders;
import static dev.diplomat.daide.Fixtures.server;
import static dev.diplomat.daide.Fixtures.start;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.GameResult;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Partial draws, the clock, and the codes on which DAIDE programs disagree. */
class ServerOptionsTest {
  private static final Position THREE_POWERS =
      Position.builder(Board.standard())
          .centers(ENGLAND, "LON")
          .units(ENGLAND, "F LON")
          .centers(FRANCE, "PAR")
          .units(FRANCE, "A PAR")
          .centers(GERMANY, "BER")
          .units(GERMANY, "A BER")
          .build();

  @Test
  void allSurvivorsMayAgreeOnADrawThatLeavesOneOut() throws Exception {
    try (DaideServer server =
            server(holders().position(THREE_POWERS), ENGLAND, FRANCE, GERMANY)
                .partialDraws(true)
                .open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server);
        Peer germany = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      for (Peer peer : List.of(england, france, germany)) {
        assertThat(peer.until("HLO")).contains("(PDA)");
        peer.until("NOW");
        peer.refused("DRW (ENG ITA)");
        peer.granted("DRW (ENG FRA)");
      }

      assertThat(germany.until("DRW")).isEqualTo("DRW (ENG FRA)");
      assertThat(await(game).result().map(GameResult::powers)).contains(List.of(ENGLAND, FRANCE));
    }
  }

  @Test
  void theClockStopsWhileAClientWithOrdersDueIsGone() throws Exception {
    try (DaideServer server =
            server(holders(), ENGLAND, FRANCE)
                .deadline(Fixtures.LONG)
                .stopClockOnDisconnect(true)
                .open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      String passcode = england.until("HLO").split("[()]", -1)[3];
      france.until("TME");
      england.socket.close();
      assertThat(france.until("NOT")).startsWith("NOT (TME (");

      try (Peer back = Peer.greeted(server)) {
        back.send("IAM (ENG) (" + passcode + ")");
        assertThat(france.until("TME")).matches("TME \\(3\\d\\d\\d\\)");
        assertThat(game).isNotDone();
      }
    }
  }

  @Test
  void aReminderWhoseTimeHasPassedComesAtOnce() throws Exception {
    try (DaideServer server = server(holders(), FRANCE).deadline(Fixtures.LONG).open();
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      france.until("TME");
      france.granted("TME (3600)");
      france.send(FRANCE_HOLDS);

      assertThat(france.next()).matches("TME \\(3\\d\\d\\d\\)");
      assertThat(game).isNotDone();
    }
  }

  /** The test's peers have the document's names, so the code of an alphabetical FCT reads FWD. */
  @Test
  void clientsWithDifferentCodesUnderstandEachOther() throws Exception {
    try (DaideServer server = server(holders(), ENGLAND, FRANCE).open();
        Peer alphabetical = Peer.player(server);
        Peer documented = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      alphabetical.until("NOW");
      documented.until("NOW");

      alphabetical.send("SND (FRA) (FWD (PCE (ENG GER)))");
      assertThat(documented.until("FRM")).isEqualTo("FRM (ENG) (FRA) (FCT (PCE (ENG GER)))");
      documented.send("SND (ENG) (FCT (PCE (FRA ITA)))");
      assertThat(alphabetical.until("FRM")).isEqualTo("FRM (FRA) (ENG) (FWD (PCE (FRA ITA)))");
      assertThat(game).isNotDone();
    }
  }
}

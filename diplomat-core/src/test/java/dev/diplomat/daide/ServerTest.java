package dev.diplomat.daide;

import static dev.diplomat.daide.Fixtures.ENGLAND_HOLDS;
import static dev.diplomat.daide.Fixtures.FRANCE_HOLDS;
import static dev.diplomat.daide.Fixtures.await;
import static dev.diplomat.daide.Fixtures.holders;
import static dev.diplomat.daide.Fixtures.server;
import static dev.diplomat.daide.Fixtures.start;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** The server, as clients that keep to the protocol see it. */
class ServerTest {
  /** Says yes to every suggestion, and to a draw. */
  private static final class Agreeable implements Player {
    @Override
    public List<Order> orders(Turn turn) {
      return List.of();
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return turn.inbox().stream()
          .filter(message -> message.body() instanceof Body.Suggestion)
          .map(message -> Draft.replyTo(message, Body.yes(message.body())))
          .toList();
    }

    @Override
    public boolean acceptsDraw(Turn turn) {
      return true;
    }
  }

  private static Position.Builder channel(Phase phase) {
    return Position.builder(Board.standard())
        .phase(phase)
        .centers(ENGLAND, "LON", "EDI", "LVP")
        .centers(FRANCE, "PAR", "BRE", "MAR");
  }

  @Test
  void aClientMaySpeakBeforeTheRepresentationAndIsAnsweredBeforePlayBegins() throws Exception {
    try (DaideServer server =
            DaideServer.builder(holders()).port(0).limits(Fixtures.PATIENT).remote(FRANCE).open();
        Peer client = Peer.to(server)) {
      assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
      client.send(Frame.HELLO);
      client.send("NME ('Hasty') ('1')");

      assertThat(Peer.hex(client.frame())).isEqualTo("01000000");
      assertThat(client.next()).isEqualTo("YES (NME ('Hasty') ('1'))");
      assertThat(client.next()).isEqualTo("MAP ('standard')");
      assertThat(client.ask("MDF")).startsWith("MDF (AUS ENG FRA GER ITA RUS TUR) (((AUS BUD TRI");
      assertThat(client.ask("NOW")).startsWith("NOW (SPR 1901)").contains("(RUS FLT (STP SCS))");
      for (String early : List.of("HLO", "ORD", "MIS", "GOF", "DRW", "TME", "SMR", FRANCE_HOLDS)) {
        client.refused(early);
      }
      try (Peer surplus = Peer.greeted(server)) {
        surplus.refused("NME ('Late') ('1')");
      }

      client.send("YES (MAP ('standard'))");
      Future<GameRecord> game = start(server::play);
      assertThat(client.next())
          .matches("HLO .FRA. .\\d+. ..LVL 20. .MTL 120. .RTL 60. .BTL 60. .NPR. .NPB..");
      assertThat(client.next()).startsWith("SCO (AUS BUD TRI VIE)").contains("(UNO BEL BUL");
      assertThat(client.next()).startsWith("NOW (SPR 1901)");
      assertThat(client.next()).isEqualTo("TME (120)");
      assertThat(game).isNotDone();
    }
  }

  @Test
  void aClientThatHoldsThePhaseUpMayChangeItsMindAndSetReminders() throws Exception {
    try (DaideServer server = server(holders(), FRANCE).deadline(Fixtures.LONG).open();
        Peer albert = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      albert.until("TME");
      albert.granted("NOT (GOF)");
      albert.granted("NOT (DRW)");
      assertThat(albert.ask("TME")).matches("TME \\(3\\d\\d\\d\\)");
      albert.granted("TME (5)");
      albert.granted("NOT (TME (5))");
      albert.refused("NOT (TME (5))");
      albert.refused("TME (3601)");
      albert.send(FRANCE_HOLDS);
      albert.until("THX ((FRA AMY PAR) HLD) (MBV)");
      assertThat(albert.ask("MIS")).isEqualTo("MIS");
      albert.granted("NOT (SUB ((FRA AMY MAR) HLD))");
      assertThat(albert.ask("SUB (SPR 1901) ((FRA AMY PAR) MTO BUR)")).endsWith("(MBV)");
      assertThat(albert.next()).isEqualTo("MIS (FRA AMY MAR)");
      albert.refused("SUB (FAL 1901) ((FRA AMY MAR) HLD)");
      assertThat(albert.ask("SUB ((FRA AMY MAR) MTO SPA)")).endsWith("(MBV)");
      albert.granted("GOF");

      assertThat(albert.through("NOW (FAL 1901)"))
          .hasSize(23)
          .contains("ORD (SPR 1901) ((FRA AMY PAR) MTO BUR) (SUC)");
      albert.send("SUB ((FRA FLT BRE) HLD) ((FRA AMY BUR) HLD) ((FRA AMY SPA) HLD)");
      assertThat(albert.until("SCO")).contains("(FRA BRE MAR PAR SPA)");
      assertThat(albert.next()).startsWith("NOW (WIN 1901)");
      albert.send("SUB ((FRA FLT MAR) BLD)");
      assertThat(await(game).position().units(FRANCE)).hasSize(4);
      assertThat(await(game).incidents()).isEmpty();
    }
  }

  @Test
  void aReminderComesBeforeTheDeadline() throws Exception {
    Duration limit = Duration.ofSeconds(Keywords.MAX_NUMBER);
    try (DaideServer server = server(holders(), FRANCE).deadline(limit).open();
        Peer client = Peer.player(server)) {
      client.granted("TME (8190)");
      Future<GameRecord> game = start(server::play);

      assertThat(client.until("TME")).isEqualTo("TME (8191)");
      assertThat(client.next()).isEqualTo("TME (8190)");
      assertThat(game).isNotDone();
    }
  }

  @Test
  void pressReachesClientsAndLocalPlayersAndIsRecordedInOrder() throws Exception {
    try (DaideServer server =
            server(holders().seat(GERMANY, new Agreeable()), ENGLAND, FRANCE).level(90).open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      england.until("NOW");
      france.until("NOW");

      france.granted("SND (ENG) (PRP (PCE (FRA ENG)))");
      assertThat(england.next()).isEqualTo("FRM (FRA) (ENG) (PRP (PCE (FRA ENG)))");
      england.granted("SND (SPR 1901) (FRA) (YES (PRP (PCE (FRA ENG))))");
      assertThat(france.next()).isEqualTo("FRM (ENG) (FRA) (YES (PRP (PCE (FRA ENG))))");
      String untidy = "PRP (FOR (SPR 1901) (AND (PCE (GER FRA)) (DMZ (GER FRA) (BUR))))";
      france.granted("SND (GER) (" + untidy + ")");
      assertThat(france.next()).isEqualTo("FRM (GER) (FRA) (YES (" + untidy + "))");

      france.refused("SND (FRA ENG) (PRP (DRW))");
      france.refused("SND (FAL 1901) (ENG) (PRP (DRW))");
      assertThat(france.ask("SND (ENG) ('hello')")).isEqualTo("HUH (SND (ENG) (ERR 'hello'))");
      for (String turn : List.of("SPR", "FAL")) {
        england.send(ENGLAND_HOLDS);
        france.send(FRANCE_HOLDS);
        if (turn.equals("SPR")) {
          assertThat(england.through("NOW")).noneMatch(message -> message.startsWith("FRM"));
          france.until("NOW");
        }
      }
      List<Message> mail = await(game).phases().get(0).messages();
      assertThat(mail)
          .extracting(Message::sender)
          .containsExactlyInAnyOrder(FRANCE, ENGLAND, FRANCE, GERMANY);
      assertThat(mail.get(0).sender()).isEqualTo(FRANCE);
    }
  }

  @Test
  void aDrawNeedsLocalPlayersTooAndOrdersAfterTheEndAreRefused() throws Exception {
    Position position =
        channel(Phase.spring(1905)).units(ENGLAND, "F LON").units(FRANCE, "A PAR").build();
    try (DaideServer server =
            server(holders().position(position).seat(ENGLAND, new Agreeable()), FRANCE).open();
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      france.until("NOW");
      assertThat(france.ask("SND (ITA) (PRP (DRW))"))
          .isEqualTo("OUT (ITA) (SND (ITA) (PRP (DRW)))");
      france.granted("DRW");
      france.granted("NOT (DRW)");
      france.send("SUB ((FRA AMY PAR) HLD)");
      france.until("NOW (FAL 1905)");
      france.granted("DRW");
      france.send("SUB ((FRA AMY PAR) HLD)");
      france.until("DRW");

      assertThat(france.next())
          .startsWith("SMR (FAL 1905) (AUS ('hold') ('local') 0 1905)")
          .contains("(FRA ('Script') ('1') 3)");
      assertThat(await(game).result().map(GameResult::powers)).contains(List.of(ENGLAND, FRANCE));
      france.refused("SUB ((FRA AMY PAR) HLD)");
      assertThat(france.ask("SMR")).isEqualTo("DRW");
    }
  }

  @Test
  void clientsThatAllWantADrawNeedNotOrder() throws Exception {
    Position winter = channel(Phase.winter(1905)).units(FRANCE, "A PAR", "A MAR", "F BRE").build();
    try (DaideServer server = server(holders().position(winter), ENGLAND, FRANCE).open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      for (Peer peer : List.of(france, england)) {
        peer.until("NOW");
        peer.granted("DRW");
      }
      england.refused("SND (FRA) (PRP (DRW))");
      england.send("SUB (ENG WVE) (ENG WVE) (ENG WVE)");

      assertThat(france.through("DRW"))
          .filteredOn("ORD (WIN 1905) (ENG WVE) (SUC)"::equals)
          .hasSize(3);
      assertThat(await(game).result().map(GameResult::kind)).contains(GameResult.Kind.DRAW);
    }
  }

  @Test
  void anObserverThatComesLateSeesTheGameAndItsHistoryButHasNoSay() throws Exception {
    try (DaideServer server = server(holders(), FRANCE).open();
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      france.until("NOW");
      france.send(FRANCE_HOLDS);
      france.until("NOW (FAL 1901)");
      try (Peer observer = Peer.observer(server)) {
        assertThat(observer.next()).startsWith("HLO (UNO) (0)");
        observer.until("NOW (FAL 1901)");
        for (String request :
            List.of(
                FRANCE_HOLDS,
                "DRW",
                "NOT (GOF)",
                "SND (FRA) (PRP (DRW))",
                "HST (FAL 1901)",
                "ADM ('a') ('b')")) {
          observer.refused(request);
        }
        observer.send("HST (SPR 1901)");
        assertThat(observer.through("NOW (FAL 1901)")).hasSize(24);
        observer.send("HST");
        assertThat(observer.through("NOW (SPR 1901)")).hasSize(2);

        france.send(FRANCE_HOLDS);
        observer.until("NOW (SPR 1902)");
        Future<Boolean> closed = start(() -> close(server));
        assertThat(observer.next()).isEqualTo("OFF");
        assertThat(observer.frame().type()).isEqualTo(Frame.FINAL);
        assertThat(await(game).phases()).hasSize(2);
        france.socket.close();
        observer.socket.close();
        assertThat(await(closed)).isTrue();
      }
    }
  }

  private static boolean close(DaideServer server) {
    server.close();
    return true;
  }

  @Test
  void badSyntaxIsMarkedAndCostsNothing() throws Exception {
    try (DaideServer server = server(holders(), FRANCE).level(0).open();
        Peer client = Peer.player(server)) {
      assertThat(client.ask("SUB ((FRA AMY PAR) MTO SPR)"))
          .isEqualTo("HUH (SUB ((FRA AMY PAR) MTO ERR SPR))");
      assertThat(client.ask("SUB ((FRA AMY) HLD)")).isEqualTo("HUH (SUB ((FRA AMY ERR) HLD))");
      assertThat(client.ask("NOW (1)")).isEqualTo("HUH (NOW ERR (1))");
      assertThat(client.ask("NME ('x')")).isEqualTo("HUH (NME ('x') ERR)");
      assertThat(client.ask("#4E02")).isEqualTo("HUH (ERR #4E02)");
      assertThat(client.ask("SND (ENG) (PRP (DRW))")).startsWith("HUH (ERR SND");
      assertThat(client.ask("NOT (GOF")).isEqualTo("PRN (NOT (GOF)");
      assertThat(client.ask("(".repeat(4000) + ")".repeat(4000)))
          .startsWith("HUH")
          .contains("(ERR (");
      client.send("HUH (ERR NOW)", "PRN (()");
      assertThat(client.ask("MAP")).isEqualTo("MAP ('standard')");
    }
  }

  @Test
  void anInterruptStopsTheWaitForClients() throws IOException {
    try (DaideServer server = server(holders(), FRANCE).open()) {
      Thread.currentThread().interrupt();

      assertThatThrownBy(server::play).isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void settingsThatWillNotDoAreNamed() throws IOException {
    DaideServer.Builder builder = DaideServer.builder(holders());

    assertThatThrownBy(() -> builder.port(70_000)).hasMessageContaining("70000");
    assertThatThrownBy(() -> builder.level(-1)).hasMessageContaining("-1");
    assertThatThrownBy(() -> builder.deadline(Duration.ofMillis(1500))).hasMessageContaining("1.5");
    assertThatThrownBy(() -> server(holders(), Fixtures.NORTH).open())
        .hasMessageContaining("NORTHMEN");
    try (DaideServer first = server(holders()).open()) {
      int taken = first.address().getPort();
      assertThatThrownBy(() -> builder.port(taken).open())
          .hasMessageContaining("127.0.0.1:" + taken);
    }
  }
}

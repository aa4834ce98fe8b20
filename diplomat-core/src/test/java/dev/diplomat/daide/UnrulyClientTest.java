package dev.diplomat.daide;

import static dev.diplomat.daide.Fixtures.ENGLAND_HOLDS;
import static dev.diplomat.daide.Fixtures.FRANCE_HOLDS;
import static dev.diplomat.daide.Fixtures.LONG;
import static dev.diplomat.daide.Fixtures.await;
import static dev.diplomat.daide.Fixtures.holders;
import static dev.diplomat.daide.Fixtures.server;
import static dev.diplomat.daide.Fixtures.start;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.daide.internal.server.Limits;
import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.record.GameRecord;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A malformed, oversized, slow or dropped connection costs that client alone. */
class UnrulyClientTest {
  private static final int QUEUE = Limits.DEFAULTS.queuedBytes();
  private static final Limits NO_WAIT_TO_REJOIN = new Limits(LONG, Duration.ZERO, QUEUE, 64);

  /** France plays the year out, alone among the clients. */
  private static void franceFinishes(Peer france, Future<GameRecord> game) throws Exception {
    france.send(FRANCE_HOLDS);
    assertThat(france.through("NOW (FAL 1901)")).contains("CCD (ENG) (SPR 1901)");
    france.send(FRANCE_HOLDS);
    assertThat(await(game).phases().get(1).notes(ENGLAND)).containsKey("disorder");
    assertThat(await(game).phases().get(1).notes(FRANCE)).isEmpty();
    assertThat(await(game).incidents()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0200 0002 480e, 2",
    "0000 0400 0100 10da, 3",
    "0000 0004 0100 10da, 3",
    "0000 0004 0001 beef, 4",
    "0000 0004 0002 da10, 5",
    "4745 5420 2f20 4854 5450, 8",
    "0000 0002 0001, 9"
  })
  void aBadGreetingGetsItsErrorCode(String bytes, int code) throws IOException {
    try (DaideServer server = server(holders(), FRANCE).open();
        Peer stranger = Peer.to(server)) {
      stranger.sendBytes(bytes);

      assertThat(Peer.hex(stranger.frame())).isEqualTo("04000002%04x".formatted(code));
      Peer.player(server).close();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0000 0004 0001 da10, 6",
    "0900 0000, 8",
    "0200 4002, 8",
    "0200 0003 480e00, 9",
    "0200 0000, 9",
    "0100 0000, 13",
    "0200 0002 5800, 14"
  })
  void aBadFrameInTheGamePutsItsSenderInDisorder(String bytes, int code) throws Exception {
    try (DaideServer server = server(holders(), ENGLAND, FRANCE).limits(NO_WAIT_TO_REJOIN).open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      england.until("NOW");
      england.sendBytes(bytes);

      assertThat(Peer.hex(england.last())).isEqualTo("04000002%04x".formatted(code));
      assertThat(france.until("CCD")).isEqualTo("CCD (ENG)");
      franceFinishes(france, game);
    }
  }

  @Test
  void aClientThatNeverReadsIsCutOff() throws Exception {
    Limits small = new Limits(LONG, Duration.ZERO, 64 * 1024, 64);
    try (DaideServer server = server(holders(), ENGLAND, FRANCE).limits(small).open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      england.until("NOW");
      Frame echoed = england.tokens.encode("ADM ('a') ('" + "x".repeat(8000) + "')");

      assertThatThrownBy(
              () -> {
                for (int i = 0; i < 100_000; i++) {
                  england.send(echoed);
                }
              })
          .isInstanceOf(IOException.class);
      assertThat(france.until("CCD")).isEqualTo("CCD (ENG)");
      franceFinishes(france, game);
    }
  }

  @Test
  void aDroppedClientIsWaitedForAndComesBackWithItsPasscode() throws Exception {
    try (DaideServer server = server(holders(), ENGLAND, FRANCE).open();
        Peer england = Peer.player(server);
        Peer france = Peer.player(server);
        Peer guesser = Peer.greeted(server);
        Peer back = Peer.greeted(server)) {
      Future<GameRecord> game = start(server::play);
      int passcode = WireText.parse(england.until("HLO")).only(2).number();
      guesser.refused("IAM (ENG) (" + passcode + ")");
      england.socket.close();
      france.until("CCD (ENG)");
      assertThat(france.ask("SND (GER ENG) (PRP (DRW))"))
          .isEqualTo("CCD (ENG) (SND (GER ENG) (PRP (DRW)))");
      france.send(FRANCE_HOLDS);
      guesser.refused("IAM (ENG) (0)");
      guesser.refused("IAM (GER) (" + passcode + ")");
      assertThat(guesser.frame().type()).isEqualTo(Frame.FINAL);

      back.refused("NME ('Usurper') ('1')");
      back.granted("IAM (ENG) (" + passcode + ")");
      back.send(ENGLAND_HOLDS);
      assertThat(france.through("NOW (FAL 1901)"))
          .contains("NOT (CCD (ENG))")
          .noneMatch(message -> message.startsWith("CCD"));
      assertThat(game).isNotDone();
    }
  }

  @Test
  void aClientThatStallsInMidFrameMissesThreeDeadlinesAndIsThenNotWaitedFor() throws Exception {
    List<String> notices = new CopyOnWriteArrayList<>();
    DaideServer.Builder builder = server(holders(), ENGLAND).deadline(Duration.ofSeconds(1));
    try (DaideServer server = builder.notices(notices::add).open();
        Peer england = Peer.player(server)) {
      england.sendBytes("0200 0010 48");
      GameRecord game = server.playUntil(1903);

      assertThat(game.phases())
          .hasSize(6)
          .allMatch(it -> it.notes(ENGLAND).containsKey("disorder"));
      assertThat(notices).filteredOn(it -> it.contains("missed the deadline")).hasSize(3);
      assertThat(england.until("CCD")).isEqualTo("CCD (ENG) (SPR 1901)");
    }
  }

  @Test
  void aSilentConnectionIsTimedOut() throws IOException {
    Limits hasty = new Limits(Duration.ofMillis(1), LONG, QUEUE, 64);
    try (DaideServer server = server(holders(), FRANCE).limits(hasty).open();
        Peer silent = Peer.to(server)) {
      assertThat(Peer.hex(silent.frame())).isEqualTo("040000020001");
    }
  }

  @Test
  void aSeatThatIsGivenUpBeforeTheGameIsFreeAgain() throws IOException {
    try (DaideServer server = server(holders(), FRANCE).open();
        Peer choosy = Peer.greeted(server)) {
      choosy.granted("NME ('Choosy') ('1')");
      choosy.send("REJ (" + choosy.next() + ")");

      assertThat(choosy.frame().type()).isEqualTo(Frame.FINAL);
      Peer.player(server).close();
    }
  }

  @Test
  void connectionsAndObserversAreLimited() throws IOException {
    try (DaideServer server =
            server(holders(), FRANCE).limits(new Limits(LONG, LONG, QUEUE, 2)).open();
        Peer observer = Peer.observer(server);
        Peer second = Peer.greeted(server);
        Peer third = Peer.to(server)) {
      assertThat(third.socket.getInputStream().read()).isEqualTo(-1);
      second.refused("OBS");
      second.granted("NME ('Player') ('1')");
      assertThat(observer.ask("MAP")).isEqualTo("MAP ('standard')");
    }
  }

  @Test
  void aFloodOfPressIsRefusedAndItsSenderStillOrders() throws Exception {
    try (DaideServer server = server(holders(), FRANCE).open();
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(() -> server.playUntil(1901));
      france.until("NOW");
      for (int i = 0; i < PressTranslator.MAX_MESSAGES; i++) {
        france.granted("SND (GER) (PRP (DRW))");
      }
      france.refused("SND (GER) (PRP (DRW))");
      france.send(FRANCE_HOLDS);
      france.until("NOW");
      france.granted("SND (GER) (PRP (DRW))");
      france.send(FRANCE_HOLDS);

      assertThat(await(game).phases().get(0).messages()).hasSize(PressTranslator.MAX_MESSAGES);
      assertThat(await(game).incidents()).isEmpty();
    }
  }

  @Test
  void garbledRequestsNeverEndTheConnection() throws Exception {
    List<String> requests =
        List.of(
            "SUB ( SPR 1901 ) ( ( FRA FLT BRE ) SUP ( FRA AMY PAR ) MTO ( SPA NCS ) ) ( FRA WVE )",
            "SUB ( ( FRA AMY PAR ) CTO LON VIA ( ECH ) ) ( ( FRA FLT BRE ) CVY ( FRA AMY PAR ) CTO LON )",
            "SND ( SPR 1901 ) ( ENG GER ) ( PRP ( XDO ( ( FRA AMY PAR ) MTO BUR ) ) )",
            "NOT ( SUB ( ( FRA AMY PAR ) BLD ) )",
            "NOT ( TME ( 5 ) )",
            "HST ( SPR 1901 )",
            "OBS ( 'a' ) ( 'b' )");
    String[] noise = {
      "", "", "( )", "'x'", "-7", "UNO", "ERR", "#7777", "WIN", "STP", "( ( ) )", "NEC"
    };
    Random random = new Random(1);
    try (DaideServer server = server(holders(), FRANCE).open();
        Peer france = Peer.player(server)) {
      Future<GameRecord> game = start(server::play);
      france.until("NOW");
      france.granted("NOT (GOF)");
      for (int run = 0; run < 900; run++) {
        String[] tokens = requests.get(run % requests.size()).split(" ", -1);
        for (int change = 0; change <= run % 3; change++) {
          tokens[1 + random.nextInt(tokens.length - 1)] = noise[random.nextInt(noise.length)];
        }
        france.send(String.join(" ", tokens));
      }
      france.send("MAP");

      assertThat(france.through("MAP")).hasSizeGreaterThan(900);
      assertThat(game).isNotDone();
    }
  }
}

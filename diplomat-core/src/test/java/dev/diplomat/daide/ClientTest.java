package dev.diplomat.daide;

import static dev.diplomat.daide.Fixtures.await;
import static dev.diplomat.daide.Fixtures.start;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.MapWriter;
import dev.diplomat.daide.internal.wire.PositionWriter;
import dev.diplomat.daide.internal.wire.ResultWriter;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The client, against scripts of what real servers do. It always plays France. */
class ClientTest {
  private static final String SCO = "SCO (ENG LON) (FRA PAR) (GER MUN BER) (UNO BEL)";
  private static final String UNITS = " (ENG FLT LON) (FRA AMY PAR) (GER AMY MUN)";
  private static final String HOLD = " ((FRA AMY PAR) HLD)";

  private final List<String> notices = new CopyOnWriteArrayList<>();
  private final Recorder player = new Recorder();
  private Player seated = player;
  private ServerSocket listener;
  private Peer server;
  private Future<Optional<GameResult>> game;

  private static final class Recorder implements Player {
    final List<Turn> talks = new CopyOnWriteArrayList<>();
    final List<Turn> turns = new CopyOnWriteArrayList<>();
    final List<Object> news = new CopyOnWriteArrayList<>();
    Function<Turn, List<Draft>> writes = turn -> List.of();
    Function<Turn, List<Order>> gives = turn -> List.of();
    boolean draws;

    @Override
    public List<Draft> negotiate(Turn turn) {
      talks.add(turn);
      return writes.apply(turn);
    }

    @Override
    public List<Order> orders(Turn turn) {
      turns.add(turn);
      return gives.apply(turn);
    }

    @Override
    public boolean acceptsDraw(Turn turn) {
      return draws;
    }

    @Override
    public void observe(Adjudication adjudication) {
      news.add(adjudication.before().phase());
    }

    @Override
    public void gameEnded(GameResult result) {
      news.add(result);
    }
  }

  @BeforeEach
  void listen() throws IOException {
    listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    listener.setSoTimeout(Peer.PATIENCE_MILLIS);
  }

  @AfterEach
  void stop() throws IOException {
    game.cancel(true);
    server.close();
    listener.close();
  }

  private void launch() throws IOException {
    DaideClient.Builder builder =
        DaideClient.builder(PlayerFactory.of("recorder", seat -> seated))
            .port(listener.getLocalPort())
            .patience(Duration.ZERO)
            .notices(notices::add);
    game = start(() -> builder.join().play());
    accept();
  }

  private void accept() throws IOException {
    server = new Peer(listener.accept());
    assertThat(Peer.hex(server.frame())).isEqualTo("000000040001da10");
  }

  private void admit() throws IOException {
    launch();
    server.sendBytes("0100 0000");
    server.send("ADM ('Server') ('Welcome')", "YES (" + server.until("NME ('recorder')") + ")");
    assertThat(server.ask("MAP ('STANDARD')")).isEqualTo("MDF");
  }

  private void seat(String options) throws IOException {
    admit();
    assertThat(server.ask(MapWriter.STANDARD)).isEqualTo("YES (MAP ('STANDARD'))");
    server.send("HLO (FRA) (77) (" + options + ")", SCO);
  }

  /** The orders that come next. Some servers wait for the GOF that follows them. */
  private String submitted() throws IOException {
    assertThat(server.next()).isEqualTo("NOT (GOF)");
    String orders = server.next();
    assertThat(server.next()).isEqualTo("GOF");
    return orders;
  }

  private String ordersAfter(String message) throws IOException {
    server.send(message);
    return submitted();
  }

  @Test
  void chatterAndOddMessagesArePassedOverAndASoloEndsTheGame() throws Exception {
    seat("(LVL 0) (DSD) (#4920 1 2)");
    server.send(
        "TME (0)",
        "MIS",
        "#4E04 (1)",
        "PRN (()",
        "FRM (ENG)",
        "NOT (TME (5))",
        "CCD (ITA) (SPR 1901)");
    assertThat(server.ask("SVE ('x')")).isEqualTo("REJ (SVE ('x'))");
    server.send("NOW (FAL 1901)" + UNITS, "TME (0)", "MIS");
    assertThat(submitted()).isEqualTo("SUB (FAL 1901)" + HOLD);
    server.send("MIS (FRA AMY PAR)", SCO, "NOW (FAL 1901)" + UNITS);
    server.send(
        "ORD (FAL 1901) ((GER AMY MUN) MTO BUR) (SUC)", SCO, "SLO (GER)", "NOW (WIN 1901)" + UNITS);

    assertThat(server.frame().type()).isEqualTo(Frame.FINAL);
    GameResult result = await(game).orElseThrow();
    assertThat(result.winner()).contains(GERMANY);
    assertThat(result.position().units(GERMANY)).hasToString("[A BUR]");
    assertThat(player.news).containsExactly(Phase.fall(1901), result);
    assertThat(player.talks).isEmpty();
    assertThat(player.turns).singleElement().matches(turn -> turn.deadline().isEmpty());
    assertThat(player.turns.get(0).board()).isSameAs(Board.standard());
  }

  @Test
  void theDrawIsOfferedBeforeTheOrdersAndMayBePartial() throws Exception {
    player.draws = true;
    seat("(LVL 10) (PDA)");
    assertThat(server.ask("NOW (SPR 1901)" + UNITS)).isEqualTo("DRW");
    assertThat(submitted()).startsWith("SUB");
    server.send("DRW (FRA GER)", "NOW (SPR 1901)" + UNITS);

    assertThat(await(game).map(GameResult::powers)).contains(List.of(FRANCE, GERMANY));
  }

  @Test
  void ordersAreCompletedAsDaideWantsThem() throws Exception {
    player.gives =
        turn ->
            turn.phase().isMovement()
                ? Stream.of(
                        "A BRE - WAL",
                        "F MAO C A BRE - WAL",
                        "F IRI C A BRE - WAL",
                        "F ENG - MOS",
                        "F LON H")
                    .map(turn.position()::parseOrder)
                    .toList()
                : List.of();
    seat("(LVL 0)");

    assertThat(
            ordersAfter(
                "NOW (SPR 1901) (FRA AMY BRE) (FRA FLT ECH) (FRA FLT MAO) (FRA FLT IRI) (ENG FLT LON)"))
        .isEqualTo(
            "SUB (SPR 1901) ((FRA AMY BRE) CTO WAL VIA (MAO IRI)) ((FRA FLT ECH) HLD)"
                + " ((FRA FLT IRI) CVY (FRA AMY BRE) CTO WAL) ((FRA FLT MAO) CVY (FRA AMY BRE) CTO WAL)");
    assertThat(ordersAfter("NOW (SUM 1901) (GER AMY PAR) (FRA AMY PAR MRT ())"))
        .isEqualTo("SUB (SUM 1901) ((FRA AMY PAR) DSB)");
    server.send("SCO (FRA PAR BEL HOL)");
    assertThat(ordersAfter("NOW (WIN 1901) (FRA AMY PAR)"))
        .isEqualTo("SUB (WIN 1901) (FRA WVE) (FRA WVE)");
    assertThat(player.turns).hasSize(1);
  }

  @Test
  void aBareOffNamesTheWinnerIfTheCentresShowOne() throws Exception {
    seat("(LVL 0)");
    ordersAfter("NOW (FAL 1901)" + UNITS);
    server.send(
        "SCO (FRA PAR) (GER MUN BER KIE HOL BEL DEN SWE NWY STP MOS WAR SEV RUM BUD VIE TRI SER BUL)",
        "OFF");

    assertThat(await(game).flatMap(GameResult::winner)).contains(GERMANY);
  }

  @Test
  void aSummaryNamesTheWinnerWhereNothingElseDoes() throws Exception {
    seat("(LVL 0)");
    ordersAfter("NOW (FAL 1901)" + UNITS);
    server.send("SMR (FAL 1901) (AUS ('a') ('1') 0 1901) (GER ('b') ('1') 18)", "OFF");

    assertThat(await(game).flatMap(GameResult::winner)).contains(GERMANY);
  }

  @Test
  void aServerThatFailsToAnnounceTheEndIsNotAwaitedForEver() throws Exception {
    seat("(LVL 0)");
    server.send(
        "SCO (FRA PAR) (GER MUN BER KIE HOL DEN SWE NWY STP MOS WAR SEV RUM BUD VIE TRI SER BUL)");
    ordersAfter("NOW (FAL 1901) (FRA AMY PAR) (GER AMY BEL)");
    server.send("REJ (SCO)");

    assertThat(await(game).flatMap(GameResult::winner)).contains(GERMANY);
  }

  @Test
  void theOthersOrdersAreInferredWhereOnlyOursAreTold() throws Exception {
    seat("(LVL 0)");
    ordersAfter("NOW (SPR 1901)" + UNITS);
    server.send("ORD (SPR 1901)" + HOLD + " (SUC)");
    ordersAfter("NOW (FAL 1901) (ENG FLT LON) (FRA AMY PAR) (GER AMY BUR)");

    assertThat(player.turns.get(1).history().adjudications().get(0).effectiveOrders())
        .map(Order::toString)
        .contains("A MUN - BUR");
  }

  @Test
  void whoeverWritesInWordsIsUnderstoodAndAnsweredInWordsToo() throws Exception {
    player.writes =
        turn ->
            turn.inbox().stream()
                .filter(it -> it.body() instanceof Body.Suggestion)
                .map(it -> Draft.replyTo(it, Body.yes(it)))
                .toList();
    seat("(LVL 8000)");
    ordersAfter("NOW (SPR 1901)" + UNITS);
    server.send("FRM (GER) (FRA) ('want to dmz burgundy?')");

    assertThat(server.through("GOF"))
        .anyMatch(it -> it.contains("(YES (PRP (DMZ"))
        .anyMatch(it -> it.matches(".*\\('.*Burgundy.*'\\)"));
  }

  @Test
  void aProposedPartialDrawIsVotedForWhereThatIsAllowed() throws Exception {
    player.draws = true;
    seat("(LVL 10) (PDA)");
    server.send("NOW (SPR 1901)" + UNITS);
    server.until("GOF");
    server.send("FRM (GER) (FRA) (PRP (DRW (FRA GER)))");

    assertThat(server.through("GOF")).contains("DRW (FRA GER)");
  }

  @Test
  void aRefusedOrderIsReplacedByAHold() throws Exception {
    player.gives = turn -> List.of(turn.position().parseOrder("A PAR - BUR"));
    seat("(LVL 0)");
    assertThat(ordersAfter("NOW (SPR 1901)" + UNITS)).endsWith("MTO BUR)");
    server.send("THX ((FRA AMY PAR) MTO BUR) (FAR)", "MIS (FRA AMY PAR)");

    assertThat(submitted()).isEqualTo("SUB (SPR 1901)" + HOLD);
    assertThat(notices).singleElement().asString().contains("refused");
  }

  @Test
  void aPlayerThatThrowsOrHangsStillGetsItsOrdersIn() throws Exception {
    player.gives =
        turn -> {
          if (turn.deadline().isPresent()) {
            sleepUntilInterrupted();
          }
          throw new IllegalStateException("broken\nline");
        };
    seat("(LVL 0) (BTL 1)");

    assertThat(ordersAfter("NOW (FAL 1901)" + UNITS)).isEqualTo("SUB (FAL 1901)" + HOLD);
    assertThat(ordersAfter("NOW (WIN 1901)")).isEqualTo("SUB (WIN 1901) (FRA WVE)");
    assertThat(notices.get(0)).contains("broken line");
    assertThat(notices.get(1)).contains("in time");
  }

  private static void sleepUntilInterrupted() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }

  @Test
  void latePressIsAnsweredByQuotingAndMayChangeTheOrders() throws Exception {
    player.writes =
        turn -> turn.inbox().stream().map(it -> Draft.replyTo(it, Body.yes(it))).toList();
    player.gives =
        turn ->
            turn.sent().isEmpty() ? List.of() : List.of(turn.position().parseOrder("A PAR - PIC"));
    seat("(LVL 20)");
    assertThat(ordersAfter("NOW (SPR 1901)" + UNITS)).isEqualTo("SUB (SPR 1901)" + HOLD);
    server.send("FRM (GER) (FRA ENG) (PRP (XDO ((FRA AMY PAR) MTO PIC)))");

    assertThat(server.through("GOF"))
        .containsExactly(
            "NOT (GOF)",
            "SND (SPR 1901) (ENG GER) (YES (PRP (XDO ((FRA AMY PAR) MTO PIC))))",
            "SUB (SPR 1901) ((FRA AMY PAR) MTO PIC)",
            "GOF");
    assertThat(player.talks).extracting(Turn::press).containsOnly(PressLevel.daide(20));

    server.send("ORD (SPR 1901) ((FRA AMY PAR) MTO PIC) (BNC)", "NOW (FAL 1901)" + UNITS);
    server.until("GOF");
    assertThat(player.turns.get(2).history().messages(Phase.spring(1901))).hasSize(2);
  }

  @Test
  void huhAndTryReachThePlayerAndPressAboveTheLevelStaysHome() throws Exception {
    player.writes =
        turn ->
            turn.round() > 1
                ? List.of()
                : List.of(
                    Draft.to(ENGLAND, Body.text("free text")),
                    Draft.to(ENGLAND, Body.suggest(Terms.nonAggression(FRANCE, ENGLAND))));
    seat("(LVL 10)");
    assertThat(server.ask("NOW (SPR 1901)" + UNITS))
        .isEqualTo("SND (SPR 1901) (ENG) (PRP (PCE (FRA ENG)))");
    server.until("GOF");
    String huh = "HUH (ERR FRM (FRA) (ENG) (PRP (PCE (FRA ENG))))";
    for (String press : List.of(huh, "TRY ()")) {
      server.send("FRM (ENG) (FRA) (" + press + ")");
      server.until("GOF");
    }

    assertThat(player.talks.stream().flatMap(turn -> turn.inbox().stream()).map(it -> it.body()))
        .containsExactly(
            Body.declare(new Term.Opaque(huh)), Body.declare(new Term.Opaque("TRY ()")));
    assertThat(notices).singleElement().asString().contains("not sent", "8000");
    assertThat(server.ask("FRM (GER) (FRA) (PRP (#4A77))"))
        .isEqualTo("SND (SPR 1901) (GER) (HUH (PRP (ERR #4A77)))");
    assertThat(server.next())
        .startsWith("SND (SPR 1901) (GER) (TRY (PRP PCE ALY")
        .doesNotContain("XDO");
  }

  @Test
  void aDiplomatOffersOnlyPeaceToThoseWhoReadNothingElse() throws Exception {
    seated = PlayerFactory.fromSpec("diplomat:budget=300").create(Seat.of(FRANCE, 1));
    seat("(LVL 20)");
    Notation notation = new Notation(Board.standard());
    Position position = Board.standard().start();
    server.send(PositionWriter.sco(notation, position), PositionWriter.now(notation, position));
    assertThat(server.through("SUB")).anyMatch(it -> it.startsWith("SND"));
    for (String power : List.of("AUS", "ENG", "GER", "ITA", "RUS", "TUR")) {
      server.send("FRM (" + power + ") (FRA) (TRY ())");
      server.until("GOF");
    }
    List<String> sent = new ArrayList<>();
    while (position.phase().year() < 1904) {
      Adjudication played = Adjudicator.adjudicate(position, List.of());
      position = played.after();
      server.send(ResultWriter.of(played, notation).toArray(String[]::new));
      server.send(PositionWriter.now(notation, position));
      sent.addAll(server.through("SUB"));
    }
    assertThat(sent)
        .filteredOn(it -> it.startsWith("SND"))
        .isNotEmpty()
        .allMatch(it -> it.contains("(PRP (PCE"));
  }

  @Test
  void pressThatADroppedPowerBlockedGoesToTheOthers() throws Exception {
    player.writes = turn -> List.of(Draft.toAll(Body.suggest(new Term.Draw(Set.of()))));
    seat("(LVL 10)");
    String toBoth = server.ask("NOW (SPR 1901)" + UNITS);
    assertThat(toBoth).isEqualTo("SND (SPR 1901) (ENG GER) (PRP (DRW))");
    server.until("GOF");

    assertThat(server.ask("CCD (ENG) (" + toBoth + ")"))
        .isEqualTo("SND (SPR 1901) (GER) (PRP (DRW))");
    assertThat(server.ask("NOW (FAL 1901)" + UNITS)).startsWith("SND (FAL 1901) (GER)");
    server.until("GOF");
    server.send("NOT (CCD (ENG))");
    assertThat(server.ask("NOW (SPR 1902)" + UNITS)).startsWith("SND (SPR 1902) (ENG GER)");
  }

  @Test
  void aLostConnectionIsTakenUpAndTheMissedPhasesAreRead() throws Exception {
    seat("(LVL 0)");
    server.ask("NOW (SPR 1901)" + UNITS);
    for (String answer : List.of("REJ", "YES")) {
      server.close();
      accept();
      server.sendBytes("0100 0000");
      assertThat(server.next()).isEqualTo("IAM (FRA) (77)");
      server.send(answer + " (IAM (FRA) (77))");
    }
    assertThat(server.next()).isEqualTo("HST (SPR 1901)");
    server.send("ORD (SPR 1901)" + HOLD + " (SUC)", SCO, "NOW (FAL 1901)" + UNITS);
    assertThat(server.next()).isEqualTo("HST (FAL 1901)");
    server.send("REJ (HST (FAL 1901))");
    server.until("TME");
    server.send(SCO, "HUH (ERR SMR)", "NOW (FAL 1901)" + UNITS, "REJ (TME)");

    assertThat(server.through("GOF")).containsExactly("SUB (FAL 1901)" + HOLD, "GOF");
    assertThat(player.news).containsExactly(Phase.spring(1901));
    server.send("OFF");
    assertThat(await(game)).isEmpty();
  }

  @Test
  void aMapThatCannotBeIsRejected() throws Exception {
    admit();

    assertThat(server.ask("MDF (FRA) (((FRA PAR)) ()) ((PAR (AMY BUR)))"))
        .isEqualTo("REJ (MAP ('STANDARD'))");
    assertThatThrownBy(() -> await(game)).hasMessageContainingAll("MDF", "BUR");
  }

  @Test
  void aPositionThatCannotBeEndsTheGameWithTheReason() throws Exception {
    seat("(LVL 0)");
    server.send("NOW (SPR 1901) (FRA FLT PAR)");

    assertThatThrownBy(() -> await(game)).hasMessageContainingAll("NOW", "cannot stand");
  }

  @Test
  void aServerThatBreaksTheFramingIsToldSo() throws Exception {
    launch();
    server.send("MAP ('standard')");

    assertThat(Peer.hex(server.frame())).isEqualTo("04000002000b");
    assertThatThrownBy(() -> await(game)).hasMessageContaining("representation");
  }

  @Test
  void aFullGameIsReported() throws Exception {
    launch();
    server.sendBytes("0100 0000");
    server.send("REJ (" + server.next() + ")");

    assertThatThrownBy(() -> await(game)).hasMessageContaining("no free seat");
  }
}

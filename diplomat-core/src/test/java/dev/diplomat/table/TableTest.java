package dev.diplomat.table;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.TURKEY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.bots.Bots;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  /** Writes down every call. */
  private static final class Diarist implements Player {
    final List<String> calls = new ArrayList<>();
    private final boolean acceptsDraw;

    Diarist(boolean acceptsDraw) {
      this.acceptsDraw = acceptsDraw;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      calls.add("negotiate " + turn.round() + "/" + turn.roundsLeft() + " " + senders(turn));
      return List.of(Draft.toAll(Body.text("hello")));
    }

    @Override
    public List<Order> orders(Turn turn) {
      calls.add("orders " + turn.phase() + " " + senders(turn));
      return List.of();
    }

    @Override
    public boolean acceptsDraw(Turn turn) {
      calls.add("acceptsDraw");
      return acceptsDraw;
    }

    @Override
    public Map<String, String> notes() {
      calls.add("notes");
      return Map.of("why", "idle");
    }

    @Override
    public void observe(Adjudication adjudication) {
      calls.add("observe " + adjudication.before().phase());
    }

    @Override
    public void gameEnded(GameResult result) {
      calls.add(result.toString());
    }

    private static List<Power> senders(Turn turn) {
      return turn.inbox().stream().map(Message::sender).toList();
    }
  }

  private static Table.Builder talkative(long seed) {
    return Table.builder().fillWith(Chatterbox.FACTORY).seed(seed);
  }

  @Test
  void callsAPlayerInTheOrderOfTheContractAndDeliversMailARoundLater() {
    Diarist france = new Diarist(false);
    Table table =
        Table.builder()
            .seat(ENGLAND, new Diarist(false))
            .seat(FRANCE, france)
            .fillWith(Bots.hold())
            .rounds(2)
            .build();

    PhaseRecord phase = table.step().orElseThrow();

    assertThat(france.calls)
        .containsExactly(
            "negotiate 1/1 []",
            "negotiate 2/0 [ENGLAND]",
            "orders S1901M [ENGLAND]",
            "acceptsDraw",
            "notes",
            "observe S1901M");
    assertThat(phase.messages()).hasSize(4);
    assertThat(phase.notes(FRANCE)).containsEntry("why", "idle");
  }

  @Test
  void withoutPressNobodyIsAskedToTalk() {
    Diarist france = new Diarist(false);
    Table.builder()
        .seat(FRANCE, france)
        .fillWith(Bots.hold())
        .press(PressLevel.NONE)
        .build()
        .step();

    assertThat(france.calls).first().isEqualTo("orders S1901M []");
  }

  @Test
  void theSameSeedGivesTheSameGameHoweverThePlayersAreAsked() {
    GameRecord game = talkative(7).build().playUntil(1902);

    assertThat(game.incidents()).isEmpty();
    assertThat(game.position().phase()).isEqualTo(Phase.spring(1903));
    assertThat(talkative(7).concurrent().build().playUntil(1902)).isEqualTo(game);
    assertThat(talkative(8).build().playUntil(1902).phases()).isNotEqualTo(game.phases());
    Table.Builder unseeded = Table.builder().fillWith(Bots.random());
    assertThat(unseeded.build().step()).isNotEqualTo(unseeded.build().step());
  }

  @Test
  void concurrentPlayersThinkAtTheSameTime() {
    Phaser everybody = new Phaser(7);
    Player waiting =
        turn -> {
          everybody.arriveAndAwaitAdvance();
          return List.of(Order.hold(turn.units().get(turn.deadline().isPresent() ? 0 : -1)));
        };
    Table table =
        Table.builder()
            .fillWith(PlayerFactory.of("waiting", seat -> waiting))
            .deadline(Duration.ofSeconds(30))
            .build();

    assertThat(table.step().orElseThrow().adjudication().givenOrders()).hasSize(7);
  }

  @Test
  void endsInASoloAndStaysEnded() {
    Position brink =
        Position.builder(Board.standard())
            .phase(Phase.fall(1910))
            .units(GERMANY, "A PAR")
            .centers(GERMANY, "BER", "KIE", "MUN", "DEN", "HOL", "SWE", "NWY", "STP", "MOS")
            .centers(GERMANY, "WAR", "SEV", "VIE", "BUD", "TRI", "SER", "RUM", "BUL")
            .centers(FRANCE, "PAR")
            .build();
    Diarist france = new Diarist(false);
    Table table =
        Table.builder().position(brink).seat(FRANCE, france).seat(GERMANY, Bots.hold()).build();

    GameRecord game = table.play();

    assertThat(game.result().flatMap(GameResult::winner)).contains(GERMANY);
    assertThat(france.calls).last().isEqualTo("Germany wins with 18 centres");
    assertThat(table.step()).isEmpty();
    assertThat(Table.resume(SavedGames.fromJson(SavedGames.toJson(game))).build().play())
        .isEqualTo(game);
  }

  @Test
  void aDrawNeedsEverySurvivor() {
    Table.Builder willing =
        Table.builder().fillWith(PlayerFactory.of("willing", seat -> new Diarist(true)));

    GameRecord drawn = willing.build().play();

    assertThat(drawn.result().map(GameResult::kind)).contains(GameResult.Kind.DRAW);
    assertThat(drawn.pendingMessages()).hasSize(21);
    assertThat(SavedGames.fromJson(SavedGames.toJson(drawn))).isEqualTo(drawn);
    assertThat(willing.seat(TURKEY, Bots.hold()).build().playUntil(1901).result()).isEmpty();
  }

  @Test
  void isDrawnAfterTenYearsWithoutAChangeOfHandsEvenIfResumedMeanwhile() {
    Player grabber =
        turn ->
            turn.phase().equals(Phase.fall(1903))
                ? List.of(turn.position().parseOrder("A CON - BUL"))
                : List.of();
    Table.Builder table = Table.builder().seat(TURKEY, grabber).fillWith(Bots.hold()).seed(1);

    GameRecord game = table.build().play();

    assertThat(game.result().map(GameResult::kind)).contains(GameResult.Kind.STALEMATE);
    assertThat(game.position().phase()).isEqualTo(Phase.spring(1914));
    assertThat(Table.resume(table.build().playUntil(1908)).seat(TURKEY, grabber).build().play())
        .isEqualTo(game);
    assertThat(SavedGames.fromJson(SavedGames.toJson(game))).isEqualTo(game);
    assertThat(table.stalemateYears(2).build().play().phases()).hasSize(4);
    assertThat(table.stalemateYears(0).build().playUntil(1920).result()).isEmpty();
  }

  @Test
  void aGameSavedAtAnyPhaseGoesOnAsIfItHadNotStopped() {
    Table whole = talkative(3).rounds(2).build();
    Table pieces = talkative(3).rounds(2).build();
    for (int step = 0; step < 9; step++) {
      whole.step();
      GameRecord loaded = SavedGames.fromJson(SavedGames.toJson(pieces.record()));
      assertThat(loaded).isEqualTo(pieces.record());
      pieces = Table.resume(loaded).fillWith(Chatterbox.FACTORY).build();
      pieces.step();
    }

    assertThat(SavedGames.toJson(pieces.record())).isEqualTo(SavedGames.toJson(whole.record()));
  }

  @Test
  void anotherPlayerTakesOverFromTheHistoryAndGetsNoState() {
    GameRecord game = talkative(3).build().playUntil(1901);
    List<Turn> turns = new ArrayList<>();
    Player heir =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            turns.add(turn);
            return List.of();
          }

          @Override
          public void restoreState(String state) {
            throw new AssertionError("that is the chatterbox's state");
          }
        };

    Table table = Table.resume(game).seat(FRANCE, heir).fillWith(Chatterbox.FACTORY).build();
    table.step();

    assertThat(turns.get(0).history()).isEqualTo(game.history().seenBy(FRANCE));
    assertThat(table.record().specs()).hasSize(6).doesNotContainKey(FRANCE);
  }

  @Test
  void listenersHearTheWholeGame() {
    List<String> heard = new ArrayList<>();
    TableListener listener =
        new TableListener() {
          @Override
          public void phaseStarted(Position position) {
            heard.add("start " + position.phase());
          }

          @Override
          public void messageSent(Message message) {
            heard.add("mail");
          }

          @Override
          public void phaseEnded(PhaseRecord phase) {
            heard.add("end " + phase.phase());
          }

          @Override
          public void gameEnded(GameResult result) {
            heard.add(result.kind().name());
          }
        };
    Table.Builder table = Table.builder().seat(FRANCE, new Diarist(false)).fillWith(Bots.hold());
    table.rounds(1).stalemateYears(1).listener(listener).build().play();

    assertThat(heard)
        .containsExactly(
            "start S1901M",
            "mail",
            "end S1901M",
            "start F1901M",
            "mail",
            "end F1901M",
            "STALEMATE");
  }

  @Test
  void refusesABadSetUp() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Table.builder().seat(FRANCE, Bots.hold()).build())
        .withMessageContaining("AUSTRIA: it has no player");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> talkative(1).seat(Power.of("SPAIN"), Bots.hold()).build())
        .withMessageContaining("no seat for SPAIN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> talkative(1).rounds(-1))
        .withMessageContaining("rounds must be a whole number from 0 to 1000");
    GameRecord damaged =
        talkative(1).build().record().toBuilder().states(Map.of(FRANCE, "?")).build();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Table.resume(damaged).fillWith(Chatterbox.FACTORY).build())
        .withMessageContaining("the seat of FRANCE");
  }

  @Test
  void aHundredYearsWithTalkFitInASmallHeap(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("century.json");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Century.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();

    String output = new String(child.getInputStream().readAllBytes(), UTF_8);

    assertThat(output).contains("S2001M");
  }

  /** Plays, saves and loads a hundred years, on a board where nobody can win. */
  public static final class Century {
    public static void main(String[] args) throws Exception {
      Board board = Board.standard().toBuilder().victoryCenters(34).build();
      Path file = Path.of(args[0]);
      SavedGames.write(talkative(1).board(board).stalemateYears(0).build().playUntil(2000), file);
      System.out.println(SavedGames.read(file));
    }

    private Century() {}
  }
}

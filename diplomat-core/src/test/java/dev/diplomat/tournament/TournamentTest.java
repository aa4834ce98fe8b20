package dev.diplomat.tournament;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.bots.Bots;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TournamentTest {
  private static Tournament.Builder of(String players) {
    return Tournament.builder().players(players).seed(1).until(1902);
  }

  @Test
  void everybodyPlaysEveryPowerEquallyOftenWithChangingNeighbours() {
    Standings standings = of("dumbbot,random,hold").games(21).until(1901).build().run();
    for (Power power : Board.standard().powers()) {
      assertThat(standings.of("dumbbot", power).games()).isEqualTo(3);
      assertThat(standings.of("hold", power).games()).isEqualTo(15);
      assertThat(standings.of(power).games()).isEqualTo(21);
    }
    assertThat(standings.games().stream().map(GameSummary::seats).distinct()).hasSizeGreaterThan(7);
    assertThat(standings.games().get(0).seats()).containsEntry(AUSTRIA, "dumbbot");
  }

  @Test
  void resultsDependOnTheSeedAndNotOnTheThreads() {
    Tournament tournament = of("random,dumbbot").build();
    Standings standings = tournament.runner().threads(1).run();
    assertThat(tournament.runner().threads(4).run()).isEqualTo(standings);
    assertThat(standings.games()).element(5).isEqualTo(tournament.play(5));
    assertThat(tournament.toBuilder().seed(2).build().run().games())
        .extracting(GameSummary::seed)
        .doesNotContainAnyElementsOf(standings.games().stream().map(GameSummary::seed).toList());
  }

  @Test
  void gamesOfEqualPlayersDiffer() {
    assertThat(of("dumbbot").build().run().games().stream().map(GameSummary::centers).distinct())
        .hasSizeGreaterThan(4);
  }

  @Test
  void theHookSeesEachGameThatATableWouldPlayWithItsSeed() {
    Map<Integer, GameRecord> seen = new TreeMap<>();
    List<Integer> progress = new ArrayList<>();
    Thread caller = Thread.currentThread();
    Standings standings =
        of("random,dumbbot")
            .games(3)
            .build()
            .runner()
            .onGame((summary, game) -> seen.put(summary.game(), game))
            .onGame((summary, game) -> assertThat(Thread.currentThread()).isSameAs(caller))
            .onProgress((done, total) -> progress.add(done))
            .run();
    assertThat(progress).containsExactly(0, 1, 2, 3);
    assertThat(seen).containsOnlyKeys(0, 1, 2);
    GameSummary last = standings.games().get(2);
    Table.Builder table = Table.builder().seed(last.seed());
    last.seats().forEach((power, spec) -> table.seat(power, PlayerFactory.fromSpec(spec)));
    assertThat(table.build().playUntil(1902)).isEqualTo(seen.get(2));
    assertThat(last.year()).isEqualTo(1902);
  }

  @Test
  void aSoloIsRecordedWithItsYear() {
    List<GameRecord> games = new ArrayList<>();
    Tournament tournament = Tournament.builder().players("dumbbot,random").games(1).seed(1).build();
    Standings standings = tournament.runner().onGame((summary, game) -> games.add(game)).run();
    GameSummary summary = standings.games().get(0);
    assertThat(summary.winner()).contains(AUSTRIA);
    assertThat(summary.year()).isEqualTo(games.get(0).position().phase().year());
    assertThat(standings.of("dumbbot").sumOfSquares().value()).isEqualTo(1);
  }

  @Test
  void aFailedGameIsReportedAndTheRestGoOn() {
    Standings standings =
        of("hold").players(List.of(Players.failingAs(FRANCE), Bots.hold())).build().run();
    assertThat(standings.games()).hasSize(6);
    assertThat(standings.failures()).singleElement().extracting(GameSummary::game).isEqualTo(2);
    assertThat(standings.failures().get(0).error().orElseThrow()).contains("org/example/Missing");
    assertThat(standings.toString()).endsWith("games that failed, and are in no figure: 1");
  }

  @Test
  void standingsPrintEvenIfEveryGameFailed() {
    Standings standings =
        of("hold").players(List.of(Bots.hold(), Players.failingAs(FRANCE))).games(1).build().run();
    assertThat(standings.toString()).endsWith("in no figure: 1");
    assertThat(standings.of("hold").soloRate()).isEqualTo(new Estimate(Double.NaN, 0, 1));
  }

  @Test
  void aPlayerThatThrowsIsNotTakenForAWeakOne() {
    PlayerFactory broken =
        PlayerFactory.of(
            "broken",
            seat ->
                turn -> {
                  throw new IllegalStateException("no idea");
                });
    Standings standings = of("hold").players(List.of(broken, Bots.hold())).games(2).build().run();
    assertThat(standings.games().get(0).incidents()).isEqualTo(Map.of(AUSTRIA, 4));
    assertThat(standings.toString()).contains("incidents of broken, where the table stepped in: 8");
  }

  @Test
  void tableSettingsApplyAndKeepTournamentsApart() {
    Tournament plain = of("hold").until(1909).games(1).build();
    Tournament impatient =
        plain.toBuilder().table("short", table -> table.stalemateYears(2)).build();
    assertThat(impatient.play(0).year()).isLessThan(plain.play(0).year());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plain.standings(List.of(impatient.play(0))))
        .withMessageContaining("table settings \"short\", not \"\"");
  }

  @Test
  void anInterruptStopsTheRunAndIsNoFailure() {
    TournamentRunner runner =
        of("dumbbot")
            .games(1000)
            .build()
            .runner()
            .onGame((summary, game) -> Thread.currentThread().interrupt());
    assertThatThrownBy(runner::run).isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> of("dumbbot").build().play(0))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void badSettingsAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("hold,".repeat(7) + "hold").build())
        .withMessageContaining("1 to 7 players, not 8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("hold").until(1900).build())
        .withMessageContaining("begin in 1901");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("hold").games(0))
        .withMessageContaining("not 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> of("hold").build().runner().threads(0))
        .withMessageContaining("not 0");
  }

  @Test
  @Timeout(60)
  void aPlayerThatHangsLosesItsPhasesAndOneThatCannotBeMadeItsGame() {
    Semaphore never = new Semaphore(0);
    Player stuck =
        turn -> {
          never.acquireUninterruptibly();
          return List.of();
        };
    PlayerFactory hangsInPlay = PlayerFactory.of("stuck", seat -> stuck);
    PlayerFactory hangsAtOnce =
        PlayerFactory.of(
            "unmade",
            seat -> {
              never.acquireUninterruptibly();
              return stuck;
            });
    Tournament.Builder builder = Tournament.builder().until(1901).seed(1);

    GameSummary played =
        builder
            .deadline(Duration.ofSeconds(1))
            .players(List.of(hangsInPlay, Bots.hold()))
            .build()
            .play(0);
    GameSummary failed =
        builder
            .deadline(Duration.ofMillis(10))
            .players(List.of(hangsAtOnce, Bots.hold()))
            .build()
            .play(0);
    never.release(10);

    assertThat(played.incidents()).containsKey(Power.AUSTRIA);
    assertThat(failed.error().orElseThrow()).contains("making the players did not return");
  }

  @Test
  void onlyCustomPlayersHaveADeadlineByDefault() {
    List<String> limits = new ArrayList<>();
    for (PlayerFactory first : List.of(Bots.hold(), Players.counted(new AtomicInteger()))) {
      Tournament.builder()
          .players(List.of(first, Bots.hold()))
          .games(1)
          .until(1901)
          .build()
          .runner()
          .onGame((summary, game) -> limits.add(game.settings().getOrDefault("talk_ms", "none")))
          .run();
    }

    assertThat(limits).containsExactly("none", "30000");
  }
}

package dev.diplomat.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.diplomat.rules.Power;
import dev.diplomat.tournament.GameSummary.Ending;
import dev.diplomat.tournament.GameSummary.Fixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The statistics, on games whose endings are made up. */
class StandingsTest {
  private static final Tournament ONE_AGAINST_SIX = lineUp("dumbbot,hold");

  private static Tournament lineUp(String players) {
    return Tournament.builder().players(players).games(1000).seed(1).build();
  }

  /** Every DumbBot has so many centres, and wins with 18; every other player has the second. */
  private static GameSummary game(Tournament tournament, int number, int first, int others) {
    Fixture fixture = tournament.fixture(number);
    SortedMap<Power, Integer> centers = new TreeMap<>();
    fixture
        .seats()
        .forEach((power, spec) -> centers.put(power, spec.equals("dumbbot") ? first : others));
    Optional<Power> winner =
        centers.keySet().stream().filter(it -> centers.get(it) >= 18).findFirst();
    return new GameSummary(fixture, new Ending(centers, winner, 1910, new TreeMap<>()));
  }

  private static Standings standings(Tournament tournament, int... pairs) {
    List<GameSummary> games = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      games.add(game(tournament, games.size(), pairs[i], pairs[i + 1]));
    }
    return tournament.standings(games);
  }

  private static void assertEstimate(Estimate actual, double value, double low, double high) {
    assertThat(new double[] {actual.value(), actual.low(), actual.high()})
        .containsExactly(new double[] {value, low, high}, within(0.001));
  }

  @Test
  void figuresAgreeWithAHandCalculation() {
    Standings standings = standings(ONE_AGAINST_SIX, 10, 4, 4, 5, 22, 2, 16, 3, 10, 4);
    Score first = standings.of("dumbbot");
    // The standard error is sqrt(46.8 / 5), and t with 4 degrees of freedom is 2.7764.
    assertEstimate(first.centers(), 12.4, 3.906, 20.894);
    assertEstimate(first.soloRate(), 0.2, 0.036, 0.624);
    assertEstimate(first.survival(), 1, 0.566, 1);
    assertThat(first.sumOfSquares().value())
        .isCloseTo((2 * 100.0 / 196 + 16.0 / 166 + 1 + 256.0 / 310) / 5, within(1e-9));
    assertEstimate(standings.centerDifference("dumbbot", "hold"), 8.8, -1.110, 18.710);
    assertThat(standings.centerRatio("dumbbot", "hold").value())
        .isCloseTo(12.4 / 3.6, within(1e-9));
    assertThat(standings.of("hold").seats()).isEqualTo(30);
    assertThat(standings.toString())
        .contains(
            "12.40 (3.91 to 20.89)", "20.0 (3.6 to 62.4)", "difference 8.80 (-1.11 to 18.71)");
    assertThat(standings.byPower().lines()).hasSize(1 + 5 + 7);
  }

  @Test
  void sixSeatsThatFareAlikeAreWorthNoMoreThanOne() {
    Standings standings = standings(ONE_AGAINST_SIX, 4, 4, 0, 0, 3, 3, 5, 5);
    assertThat(standings.of("hold").centers()).isEqualTo(standings.of("dumbbot").centers());
    assertThat(standings.of("hold").survival()).isEqualTo(standings.of("dumbbot").survival());
  }

  @Test
  void tooFewGamesBoundNothing() {
    Standings one = standings(ONE_AGAINST_SIX, 10, 4);
    assertEstimate(one.of("dumbbot").centers(), 10, 0, 34);
    assertThat(one.centerRatio("dumbbot", "hold").high()).isInfinite();
    assertThat(
            standings(ONE_AGAINST_SIX, 17, 0, 16, 3, 17, 0).centerRatio("dumbbot", "hold").high())
        .isInfinite();
  }

  @Test
  void winningEveryGameSoFarIsNoCertainty() {
    Standings standings = standings(ONE_AGAINST_SIX, 18, 0, 19, 0, 20, 0, 18, 0, 21, 0);
    assertEstimate(standings.of("dumbbot").sumOfSquares(), 1, 0.566, 1);
    assertEstimate(standings.of("hold").sumOfSquares(), 0, 0, 0.434);
    assertThat(standings.of("hold").centers().high()).isPositive();
  }

  @Test
  void studentsTAgreesWithThePrintedTable() {
    assertThat(new double[] {Intervals.t(5), Intervals.t(10), Intervals.t(30), Intervals.t(1000)})
        .containsExactly(new double[] {2.571, 2.228, 2.042, 1.962}, within(0.001));
  }

  /** Four seats rise and fall together at the cost of three, which is the worst for an interval. */
  @Test
  void intervalsCoverTheTruthNineteenTimesInTwenty() {
    Tournament tournament = lineUp("dumbbot,dumbbot,dumbbot,dumbbot,hold");
    Random random = new Random(1);
    List<Standings> trials = new ArrayList<>();
    for (int trial = 0; trial < 600; trial++) {
      List<GameSummary> games = new ArrayList<>();
      for (int game = 0; game < 21; game++) {
        int swing = random.nextInt(5) - 2;
        games.add(game(tournament, game, 6 + swing, 3 - swing));
      }
      trials.add(tournament.standings(games));
    }
    assertCovers(trials, it -> it.of("dumbbot").centers(), 6);
    assertCovers(trials, it -> it.centerDifference("dumbbot", "hold"), 3);
    assertCovers(trials, it -> it.centerRatio("dumbbot", "hold"), 2);
  }

  private static void assertCovers(
      List<Standings> trials, Function<Standings, Estimate> figure, double truth) {
    long misses = trials.stream().map(figure).filter(it -> it.excludes(truth)).count();
    assertThat((double) misses / trials.size()).isBetween(0.025, 0.075);
  }

  @Test
  void aGainIsMeasuredSeatBySeatInPairedGames() {
    Standings changed = standings(ONE_AGAINST_SIX, 6, 4, 3, 5, 7, 4, 17, 2);
    Standings baseline = standings(lineUp("hold"), 0, 4, 0, 1, 0, 5);
    assertEstimate(changed.centerGainOver(baseline, "dumbbot"), 2, 2, 2);
    Standings unpaired = standings(lineUp("hold").toBuilder().seed(2).build(), 0, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> changed.centerGainOver(unpaired, "dumbbot"))
        .withMessageContaining("seed 2, not 1");
  }

  @Test
  void anUnknownSpecIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> standings(ONE_AGAINST_SIX).of("dumbot"))
        .withMessageContaining("dumbot: there are [dumbbot, hold]");
  }
}

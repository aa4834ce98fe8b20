package dev.diplomat.tournament;

import dev.diplomat.rules.Power;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;

/**
 * How some seats fared: a spec's, a power's, or a spec's as one power. Each figure is for one seat.
 * Where a game has several of the seats, their average is one observation, so the intervals do not
 * take seats of one game for independent. Without a game, the values are NaN.
 */
public final class Score {
  private final List<GameSummary> games;
  private final BiPredicate<GameSummary, Power> counts;
  private final int mostCenters;

  Score(List<GameSummary> all, BiPredicate<GameSummary, Power> counts, int mostCenters) {
    this.counts = counts;
    this.mostCenters = mostCenters;
    games = all.stream().filter(game -> !seatsIn(game).isEmpty()).toList();
  }

  /** How many finished games had such a seat. */
  public int games() {
    return games.size();
  }

  /** How many such seats they had in all. */
  public int seats() {
    return games.stream().mapToInt(game -> seatsIn(game).size()).sum();
  }

  /** How many of the games were won from such a seat. */
  public int solos() {
    return (int)
        games.stream()
            .filter(game -> game.winner().filter(seatsIn(game)::contains).isPresent())
            .count();
  }

  /** The {@link #solos} for each seat, from 0 to 1. */
  public Estimate soloRate() {
    Estimate ofGames = Intervals.proportion((double) solos() / games(), games());
    int seats = seatsPerGame();
    return new Estimate(ofGames.value() / seats, ofGames.low() / seats, ofGames.high() / seats);
  }

  /** The mean number of centres at the end. */
  public Estimate centers() {
    return Intervals.mean(centersByGame(), 0, mostCenters);
  }

  /** The share of seats that end with a centre, from 0 to 1. */
  public Estimate survival() {
    return Intervals.shareOfSeats(
        byGame((game, power) -> centers(game, power) > 0 ? 1 : 0), seatsPerGame());
  }

  /**
   * The mean sum-of-squares score, from 0 to 1. A winner takes all; without one, the powers share
   * in proportion to the squares of their centres.
   */
  public Estimate sumOfSquares() {
    return Intervals.mean(byGame(Score::shareOfSquares), 0, 1);
  }

  /** The {@linkplain GameSummary#incidents incidents} of these seats' players. */
  public int incidents() {
    return games.stream()
        .flatMap(
            game -> seatsIn(game).stream().map(power -> game.incidents().getOrDefault(power, 0)))
        .mapToInt(Integer::intValue)
        .sum();
  }

  @Override
  public String toString() {
    return "%s centres and %s solos in %s games".formatted(centers(), solos(), games());
  }

  double[] centersByGame() {
    return byGame(Score::centers);
  }

  double[] byGame(ToDoubleBiFunction<GameSummary, Power> figure) {
    return games.stream()
        .mapToDouble(
            game ->
                seatsIn(game).stream()
                    .mapToDouble(power -> figure.applyAsDouble(game, power))
                    .average()
                    .orElseThrow())
        .toArray();
  }

  static double centers(GameSummary game, Power power) {
    return game.centers().getOrDefault(power, 0);
  }

  private static double shareOfSquares(GameSummary game, Power power) {
    if (game.winner().isPresent()) {
      return game.winner().get().equals(power) ? 1 : 0;
    }
    double total = game.centers().values().stream().mapToDouble(n -> (double) n * n).sum();
    return total == 0 ? 0 : centers(game, power) * centers(game, power) / total;
  }

  private int seatsPerGame() {
    return games.isEmpty() ? 1 : seatsIn(games.get(0)).size();
  }

  private List<Power> seatsIn(GameSummary game) {
    return game.seats().keySet().stream().filter(power -> counts.test(game, power)).toList();
  }
}

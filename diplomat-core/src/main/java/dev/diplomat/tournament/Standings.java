package dev.diplomat.tournament;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * The results of a tournament, with 95% intervals. It prints as a table.
 *
 * <pre>{@code
 * Estimate solos = standings.of("diplomat").soloRate();
 * Estimate asItaly = standings.of("diplomat", ITALY).centers();
 * boolean stronger = standings.centerDifference("diplomat", "dumbbot").low() > 0;
 * }</pre>
 *
 * <p>Games that failed are in {@link #failures}, and in no figure.
 */
public final class Standings {
  private final Board board;
  private final Conditions conditions;
  private final List<GameSummary> games;
  private final List<GameSummary> failures;

  Standings(Board board, Conditions conditions, List<GameSummary> all) {
    this.board = board;
    this.conditions = conditions;
    games = all.stream().filter(game -> game.error().isEmpty()).toList();
    failures = all.stream().filter(game -> game.error().isPresent()).toList();
  }

  /** The games that were played, in order. */
  public List<GameSummary> games() {
    return games;
  }

  /** The games that could not be played, in order. */
  public List<GameSummary> failures() {
    return failures;
  }

  /** The different specs, in the order of the line-up. */
  public List<String> specs() {
    return conditions.players().stream().distinct().toList();
  }

  /** The score of a spec, written as in the line-up. */
  public Score of(String spec) {
    return score(games, seatsOf(spec));
  }

  /** The score of a power, whoever played it. */
  public Score of(Power power) {
    return score(games, seatOf(power));
  }

  /** The score of a spec when it played a power. */
  public Score of(String spec, Power power) {
    return score(games, seatsOf(spec).and(seatOf(power)));
  }

  /** How many more centres a seat of one spec ends with than a seat of another in the same game. */
  public Estimate centerDifference(String spec, String other) {
    double[] differences = of(spec).centersByGame();
    double[] others = of(other).centersByGame();
    for (int i = 0; i < differences.length; i++) {
      differences[i] -= others[i];
    }
    return meanDifference(differences);
  }

  /** One spec's mean centres over another's. It has no upper bound if the other's may be 0. */
  public Estimate centerRatio(String spec, String other) {
    return Intervals.ratio(of(spec).centersByGame(), of(other).centersByGame());
  }

  /**
   * How many more centres a spec ends with than whoever had its seats in the same games of another
   * tournament. This compares two versions of a player against the same field. Only games that both
   * tournaments finished count.
   *
   * @throws IllegalArgumentException if the tournaments differ in more than their players
   */
  public Estimate centerGainOver(Standings baseline, String spec) {
    String difference =
        baseline.conditions.withPlayers(conditions.players()).differenceFrom(conditions);
    if (!difference.isEmpty()) {
      throw new IllegalArgumentException(
          "the games are not paired: the baseline has " + difference);
    }
    Map<Integer, GameSummary> pairs = new HashMap<>();
    baseline.games.forEach(game -> pairs.put(game.game(), game));
    List<GameSummary> paired =
        games.stream().filter(game -> pairs.containsKey(game.game())).toList();
    return meanDifference(
        score(paired, seatsOf(spec))
            .byGame(
                (game, power) ->
                    Score.centers(game, power)
                        - Score.centers(Objects.requireNonNull(pairs.get(game.game())), power)));
  }

  /** A table with a row for each spec as each power. */
  public String byPower() {
    ScoreTable table = new ScoreTable("player", "power");
    for (String spec : specs()) {
      for (Power power : board.powers().stream().sorted().toList()) {
        table.add(of(spec, power), spec, power.name());
      }
    }
    return table.toString();
  }

  /** A table with a row for each spec, and how the first compares with each of the others. */
  @Override
  public String toString() {
    ScoreTable table = new ScoreTable("player");
    specs().forEach(spec -> table.add(of(spec), spec));
    StringBuilder text = new StringBuilder(table.toString());
    String first = specs().get(0);
    for (String other : specs().subList(1, games.isEmpty() ? 1 : specs().size())) {
      text.append(
          "\ncentres of %s against %s: difference %s, ratio %s"
              .formatted(first, other, centerDifference(first, other), centerRatio(first, other)));
    }
    for (String spec : specs()) {
      int incidents = of(spec).incidents();
      text.append(
          incidents == 0
              ? ""
              : "\nincidents of " + spec + ", where the table stepped in: " + incidents);
    }
    text.append(
        failures.isEmpty() ? "" : "\ngames that failed, and are in no figure: " + failures.size());
    return text.toString();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Standings that
        && conditions.equals(that.conditions)
        && games.equals(that.games)
        && failures.equals(that.failures);
  }

  @Override
  public int hashCode() {
    return Objects.hash(conditions, games, failures);
  }

  private Estimate meanDifference(double[] differences) {
    return Intervals.mean(differences, -board.centers().size(), board.centers().size());
  }

  private Score score(List<GameSummary> among, BiPredicate<GameSummary, Power> counts) {
    return new Score(among, counts, board.centers().size());
  }

  private BiPredicate<GameSummary, Power> seatsOf(String spec) {
    if (!specs().contains(spec)) {
      throw new IllegalArgumentException("no seat has the spec " + spec + ": there are " + specs());
    }
    return (game, power) -> spec.equals(game.seats().get(power));
  }

  private BiPredicate<GameSummary, Power> seatOf(Power wanted) {
    if (!board.powers().contains(wanted)) {
      throw new IllegalArgumentException(
          "the board has no power " + wanted + ", only " + board.powers());
    }
    return (game, power) -> power.equals(wanted);
  }
}

package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Power;
import dev.diplomat.tournament.GameSummary;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Runs the experiments on negotiation that need more than the tournament command.
 *
 * <pre>
 * java -cp benchmarks.jar dev.diplomat.benchmarks.negotiation.NegotiationFigures \
 *     EXPERIMENT GAMES BUDGET SEED [THREADS]
 * </pre>
 */
public final class NegotiationFigures {
  private static final String USAGE =
      "usage: NegotiationFigures talk|refusers|stabbers|seven|behaviours|endings|trust|alone|loyalty|aggression|risk"
          + " GAMES BUDGET SEED [THREADS]";

  private static final int LAST_YEAR = 1910;
  private static final int LAST_YEAR_OF_WHOLE_GAMES = 1950;
  private static final int SEATS = 7;
  private static final int MAJORITY = 4;

  /** The values of a trait at the seven seats. */
  private static final List<Double> LEVELS = List.of(0.0, 0.0, 0.25, 0.5, 0.75, 1.0, 1.0);

  private final int games;
  private final int budget;
  private final long seed;
  private final int threads;
  private final PlayerFactory talker;
  private final PlayerFactory silent;
  private final TalkTally tally = new TalkTally();

  private NegotiationFigures(int games, int budget, long seed, int threads) {
    this.games = games;
    this.budget = budget;
    this.seed = seed;
    this.threads = threads;
    talker = Diplomat.factory().withOptions("budget=" + budget);
    silent = talker.withOptions("press=off");
  }

  /** Prints the figures of one experiment. */
  public static void main(String[] args) {
    try {
      if (args.length < 4 || args.length > 5) {
        throw new IllegalArgumentException("four or five arguments are needed");
      }
      int threads =
          args.length == 5 ? Integer.parseInt(args[4]) : Runtime.getRuntime().availableProcessors();
      new NegotiationFigures(
              Integer.parseInt(args[1]),
              Integer.parseInt(args[2]),
              Long.parseLong(args[3]),
              threads)
          .run(args[0]);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
    }
  }

  private void run(String experiment) {
    switch (experiment) {
      case "talk" -> talk(silent, LAST_YEAR);
      case "refusers" -> talk(Parrot.refuser(silent), LAST_YEAR);
      case "seven" -> talk(talker, LAST_YEAR);
      case "endings" -> talk(talker, LAST_YEAR_OF_WHOLE_GAMES);
      case "behaviours" -> behaviors();
      case "stabbers" -> stabbers();
      case "trust" -> trust(MAJORITY);
      case "alone" -> trust(1);
      case "loyalty" -> loyalty();
      case "aggression" -> aggression();
      case "risk" -> risk();
      default -> throw new IllegalArgumentException("there is no experiment " + experiment);
    }
  }

  private Standings play(
      List<PlayerFactory> lineUp, int lastYear, BiConsumer<GameSummary, GameRecord> watcher) {
    Tournament tournament =
        Tournament.builder().players(lineUp).games(games).seed(seed).until(lastYear).build();
    Standings standings = tournament.runner().threads(threads).onGame(watcher).run();
    boolean incidents = standings.games().stream().anyMatch(game -> !game.incidents().isEmpty());
    if (incidents || !standings.failures().isEmpty()) {
      throw new IllegalStateException("a player or a game failed:\n" + standings);
    }
    return standings;
  }

  private static List<PlayerFactory> lineUp(PlayerFactory some, int count, PlayerFactory others) {
    List<PlayerFactory> lineUp = new ArrayList<>(Collections.nCopies(count, some));
    lineUp.addAll(Collections.nCopies(SEATS - count, others));
    return lineUp;
  }

  private void talk(PlayerFactory others, int lastYear) {
    Standings standings = play(lineUp(talker, MAJORITY, others), lastYear, tally::add);
    System.out.println(standings);
    System.out.println(tally.describe(talker.spec()));
    Ratio solos = new Ratio();
    Ratio years = new Ratio();
    for (GameSummary game : standings.games()) {
      solos.add(game.game(), game.winner().isPresent());
      game.winner().ifPresent(unused -> years.add(game.game(), game.year()));
    }
    System.out.println("games won by " + lastYear + ": " + solos.percent());
    System.out.println("year of the win: " + years.format(1, ""));
  }

  private void behaviors() {
    BehaviorTally behaviors = new BehaviorTally();
    for (int game = 0; game < games; game++) {
      behaviors.play(budget, seed + game, LAST_YEAR);
    }
    System.out.println(behaviors);
  }

  /** The same games twice, one Diplomat among six that stab: with talk, and without. */
  private void stabbers() {
    PlayerFactory stabber = Stabber.factory(budget);
    Standings talking = play(lineUp(talker, 1, stabber), LAST_YEAR, tally::add);
    compare(talking, silent, 1, stabber);
    System.out.println("promises kept by the stabbers: " + tally.of(stabber.spec()).kept.percent());
  }

  /** The same games three times: learning, not learning, and silent, against liars. */
  private void trust(int seats) {
    PlayerFactory liar = Parrot.liar(silent);
    Standings learning = play(lineUp(talker, seats, liar), LAST_YEAR, tally::add);
    compare(learning, talker.withOptions("learning=off"), seats, liar);
    compare(learning, silent, seats, liar);
    System.out.println("promises kept by the liars: " + tally.of(liar.spec()).kept.percent());
  }

  /** Plays the talkers' games again with a variant in their seats. */
  private void compare(Standings talking, PlayerFactory variant, int seats, PlayerFactory others) {
    Standings other = play(lineUp(variant, seats, others), LAST_YEAR, (summary, game) -> {});
    Ratio gain = new Ratio();
    for (GameSummary game : talking.games()) {
      GameSummary twin = other.games().get(game.game());
      for (Power power : seatsOf(game, talker.spec())) {
        gain.add(game.game(), centers(game, power) - centers(twin, power));
      }
    }
    System.out.println(talker.spec() + ": " + talking.of(talker.spec()).centers() + " centres");
    System.out.println(variant.spec() + ": " + other.of(variant.spec()).centers() + " centres");
    System.out.println("  the talker's gain over it, paired: " + gain.format(1, ""));
  }

  private static int centers(GameSummary game, Power power) {
    return game.centers().getOrDefault(power, 0);
  }

  private static List<Power> seatsOf(GameSummary game, String spec) {
    return game.seats().entrySet().stream()
        .filter(seat -> seat.getValue().equals(spec))
        .map(Map.Entry::getKey)
        .toList();
  }

  private PlayerFactory with(String trait, double level) {
    return talker.withOptions(trait + "=" + level);
  }

  private Standings vary(String trait, BiConsumer<GameSummary, GameRecord> watcher) {
    return play(LEVELS.stream().map(level -> with(trait, level)).toList(), LAST_YEAR, watcher);
  }

  private interface Figure {
    String of(String spec);
  }

  private void print(String trait, Standings standings, String name, Figure figure) {
    for (double level : LEVELS.stream().distinct().toList()) {
      String spec = with(trait, level).spec();
      System.out.printf(
          Locale.ROOT,
          "%s %.2f: %s %s; centres %s%n",
          trait,
          level,
          name,
          figure.of(spec),
          standings.of(spec).centers());
    }
  }

  private void aggression() {
    Standings standings = vary("aggression", tally::add);
    print("aggression", standings, "orders that attack", spec -> tally.of(spec).attacks.percent());
  }

  private void risk() {
    Standings standings =
        vary(
            "risk",
            (summary, game) ->
                summary
                    .seats()
                    .forEach(
                        (power, spec) ->
                            Watched.spreads(game, power)
                                .forEach(it -> tally.of(spec).spread.add(summary.game(), it))));
    print("risk", standings, "spread of profit", spec -> tally.of(spec).spread.format(1, ""));
  }

  private void loyalty() {
    Ratio correlation = new Ratio();
    Standings standings =
        vary(
            "loyalty",
            (summary, game) -> {
              tally.add(summary, game);
              compareEstimates(summary, game, correlation);
            });
    print("loyalty", standings, "promises kept", spec -> tally.of(spec).kept.percent());
    print("loyalty", standings, "estimated as", spec -> tally.of(spec).reputation.format(1, ""));
    System.out.println(
        "mean correlation of estimate and truth in a game: " + correlation.format(1, ""));
  }

  /** Sets each Diplomat's last estimates, where it has any evidence, beside the truth. */
  private void compareEstimates(GameSummary summary, GameRecord game, Ratio correlation) {
    List<double[]> pairs = new ArrayList<>();
    for (Power observer : summary.seats().keySet()) {
      for (Beliefs beliefs :
          Watched.atTheEnd(game, observer).map(Diplomat::beliefs).stream().toList()) {
        summary
            .seats()
            .forEach(
                (power, spec) -> {
                  if (!power.equals(observer) && beliefs.loyalty(power).weight() > 0) {
                    double truth = Double.parseDouble(spec.substring(spec.lastIndexOf('=') + 1));
                    double estimate = beliefs.loyalty(power).value();
                    pairs.add(new double[] {truth, estimate});
                    tally.of(spec).reputation.add(summary.game(), estimate);
                  }
                });
      }
    }
    double pearson =
        covariance(pairs, 0, 1) / Math.sqrt(covariance(pairs, 0, 0) * covariance(pairs, 1, 1));
    if (Double.isFinite(pearson)) {
      correlation.add(summary.game(), pearson);
    }
  }

  private static double covariance(List<double[]> pairs, int x, int y) {
    double meanX = pairs.stream().mapToDouble(pair -> pair[x]).average().orElse(0);
    double meanY = pairs.stream().mapToDouble(pair -> pair[y]).average().orElse(0);
    return pairs.stream().mapToDouble(pair -> (pair[x] - meanX) * (pair[y] - meanY)).sum();
  }
}

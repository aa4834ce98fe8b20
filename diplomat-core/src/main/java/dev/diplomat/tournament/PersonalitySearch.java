package dev.diplomat.tournament;

import static java.util.Objects.requireNonNull;

import dev.diplomat.player.PlayerFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for the personality that does best against a field, as Kraus and Lehmann propose. It sets
 * options in the spec of a tournament's first seat, so it tunes any player that has options.
 *
 * <pre>{@code
 * Tournament field = Tournament.builder().players("diplomat,dumbbot").games(7).until(1910).build();
 * PersonalitySearch.Result result = PersonalitySearch.in(field).run();
 * System.out.println(result.best() + " gains " + result.gain());
 * }</pre>
 *
 * <p>By default it tries {@code loyalty}, {@code risk} and {@code aggression} at 0.1, 0.5 and 0.9.
 * Every combination plays the tournament's games. The half with more centres plays on to twice as
 * many games, and so on until one is left. The best of many is lucky as well as good, so it is then
 * measured afresh against the unchanged player, on the next seed.
 */
public final class PersonalitySearch {
  private static final List<String> TRAITS = List.of("loyalty", "risk", "aggression");
  private static final List<String> LEVELS = List.of("0.1", "0.5", "0.9");
  private static final int MOST_CANDIDATES = 1024;

  private final Tournament field;
  private final Map<String, List<String>> options = new LinkedHashMap<>();
  private int threads = Runtime.getRuntime().availableProcessors();
  private Optional<Path> folder = Optional.empty();
  private Progress progress = (done, total) -> {};

  private PersonalitySearch(Tournament field) {
    this.field = field;
  }

  /** A search for the first seat of a tournament, whose number of games is the first round's. */
  public static PersonalitySearch in(Tournament field) {
    return new PersonalitySearch(requireNonNull(field, "field"));
  }

  /** Tries these values of an option. The first call does away with the default traits. */
  public PersonalitySearch vary(String option, List<String> values) {
    if (values.isEmpty() || options.containsKey(option)) {
      throw new IllegalArgumentException("vary " + option + " once, with one value or more");
    }
    options.put(option, values.stream().distinct().toList());
    return this;
  }

  /** As {@link TournamentRunner#threads}. */
  public PersonalitySearch threads(int count) {
    threads = TournamentRunner.checkThreads(count);
    return this;
  }

  /** Keeps a results file for each candidate in a folder, so that the search can be resumed. */
  public PersonalitySearch folder(Path path) {
    folder = Optional.of(path);
    return this;
  }

  /** Reports how far the whole search has come. */
  public PersonalitySearch onProgress(Progress listener) {
    progress = requireNonNull(listener, "listener");
    return this;
  }

  /**
   * The players to be tried.
   *
   * @throws IllegalArgumentException if the first seat lacks an option or has set it already, or if
   *     there are more than 1,024 combinations
   */
  public List<PlayerFactory> candidates() {
    List<PlayerFactory> candidates = List.of(field.players().get(0));
    for (String option : options.isEmpty() ? TRAITS : options.keySet()) {
      List<String> values = options.getOrDefault(option, LEVELS);
      if ((long) candidates.size() * values.size() > MOST_CANDIDATES) {
        throw new IllegalArgumentException(
            "with "
                + option
                + " there are more than "
                + MOST_CANDIDATES
                + " combinations: try fewer values");
      }
      candidates =
          candidates.stream()
              .flatMap(
                  player -> values.stream().map(value -> player.withOptions(option + "=" + value)))
              .toList();
    }
    return candidates;
  }

  /** Plays the games and waits for them. It throws what {@link TournamentRunner#run} throws. */
  public Result run() {
    List<PlayerFactory> candidates = candidates();
    Rounds rounds = new Rounds(candidates.size());
    List<Entry> ranking = new ArrayList<>();
    for (PlayerFactory player : candidates) {
      ranking.add(new Entry("candidate-" + ranking.size(), player, field.seed()));
    }
    int games = field.games();
    for (int left = ranking.size(); left > 1; left = half(left)) {
      List<Entry> remaining = ranking.subList(0, left);
      for (Entry entry : remaining) {
        rounds.extend(entry, games);
      }
      remaining.sort(Comparator.comparingDouble(Entry::centers).reversed());
      games *= half(left) > 1 ? 2 : 1;
    }
    Entry best = new Entry("best", ranking.get(0).player, field.seed() + 1);
    Entry unchanged = new Entry("unchanged", field.players().get(0), field.seed() + 1);
    rounds.extend(best, games);
    rounds.extend(unchanged, games);
    return new Result(ranking, best, unchanged);
  }

  private static int half(int count) {
    return (count + 1) / 2;
  }

  /** A player in the first seat, and its games so far. */
  private final class Entry {
    final String name;
    final PlayerFactory player;
    final Tournament.Builder tournament;
    Standings standings;
    int games;

    Entry(String name, PlayerFactory player, long seed) {
      this.name = name;
      this.player = player;
      List<PlayerFactory> players = new ArrayList<>(field.players());
      players.set(0, player);
      tournament = field.toBuilder().players(players).seed(seed);
      standings = tournament.build().standings(List.of());
    }

    double centers() {
      return standings.games().isEmpty() ? -1 : standings.of(player.spec()).centers().value();
    }
  }

  /** Plays the entries' games, and counts them towards the whole search. */
  private final class Rounds {
    private final int total;
    private int done;

    Rounds(int candidates) {
      long planned = 0;
      long played = 0;
      long games = field.games();
      for (int left = candidates; left > 1; left = half(left)) {
        planned += left * (games - played);
        played = games;
        games *= half(left) > 1 ? 2 : 1;
      }
      if (games > Tournament.MOST_GAMES) {
        throw new IllegalArgumentException(
            "the last round would have "
                + games
                + " games, and the most is "
                + Tournament.MOST_GAMES);
      }
      total = Math.toIntExact(planned + 2 * games);
    }

    void extend(Entry entry, int games) {
      TournamentRunner runner = entry.tournament.games(games).build().runner().threads(threads);
      runner.onProgress(
          (played, all) -> progress.update(done + Math.max(0, played - entry.games), total));
      folder.ifPresent(path -> runner.file(made(path).resolve(entry.name + ".jsonl")));
      entry.standings = runner.runAfter(entry.standings.games());
      done += games - entry.games;
      entry.games = games;
    }

    private Path made(Path path) {
      if (Files.exists(path) && !Files.isDirectory(path)) {
        throw new IllegalArgumentException(path + " is a file, and a search needs a folder");
      }
      try {
        return Files.createDirectories(path);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** What a search found. It prints as a table and a verdict. */
  public static final class Result {
    private final Map<String, Standings> ranking = new LinkedHashMap<>();
    private final String best;
    private final String unchanged;
    private final Standings retrial;
    private final Standings baseline;

    private Result(List<Entry> entries, Entry best, Entry unchanged) {
      entries.forEach(entry -> ranking.put(entry.player.spec(), entry.standings));
      this.best = best.player.spec();
      this.unchanged = unchanged.player.spec();
      retrial = best.standings;
      baseline = unchanged.standings;
    }

    /** The spec that outlasted the others. */
    public String best() {
      return best;
    }

    /** The centres that the best gains over the unchanged player, in paired games on a new seed. */
    public Estimate gain() {
      return retrial.centerGainOver(baseline, best);
    }

    /** The specs tried: those that lasted longest first, and among them by mean centres. */
    public List<String> ranking() {
      return List.copyOf(ranking.keySet());
    }

    /** The games by which a spec was ranked. They flatter the best. */
    public Standings standings(String spec) {
      Standings standings = ranking.get(spec);
      if (standings == null) {
        throw new IllegalArgumentException(spec + " was not tried: there are " + ranking());
      }
      return standings;
    }

    /** The games of the whole search that could not be played. */
    public List<GameSummary> failures() {
      List<Standings> all = new ArrayList<>(ranking.values());
      all.addAll(List.of(retrial, baseline));
      return all.stream().flatMap(standings -> standings.failures().stream()).toList();
    }

    @Override
    public String toString() {
      ScoreTable table = new ScoreTable("player");
      ranking.forEach((spec, standings) -> table.add(standings.of(spec), spec));
      return "%s\nbest: %s\ncentres gained over %s in %s new pairs of games: %s"
          .formatted(table, best, unchanged, retrial.games().size(), gain());
    }
  }
}

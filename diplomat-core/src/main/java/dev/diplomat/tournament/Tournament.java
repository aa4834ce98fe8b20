package dev.diplomat.tournament;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.internal.call.DeadlineCaller;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import dev.diplomat.tournament.GameSummary.Ending;
import dev.diplomat.tournament.GameSummary.Fixture;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Many games between the same players, with the seats rotated.
 *
 * <pre>{@code
 * Standings standings =
 *     Tournament.builder().players("diplomat,dumbbot").games(70).seed(1).until(1910).build().run();
 * System.out.println(standings);
 * }</pre>
 *
 * <p>By default the board is the standard one, the seed is random, games are played to their end,
 * and there are as many games as seats.
 *
 * <p>A game's seed and seating depend only on the tournament's seed and the game's number. So the
 * results are the same on any number of threads or machines, a tournament can be extended, and two
 * line-ups with the same seed are {@linkplain Standings#centerGainOver paired} game by game. A
 * tournament is immutable, and any thread may use it.
 */
public final class Tournament {
  static final int MOST_GAMES = 1_000_000;
  private static final int LONGEST_ERROR = 500;
  private static final Duration DEFAULT_DEADLINE = Duration.ofSeconds(30);

  /** These always answer, and play faster without a thread each. */
  private static final Set<String> OUR_PLAYERS = Set.of("diplomat", "dumbbot", "hold", "random");

  private static final Logger LOG = LoggerFactory.getLogger(Tournament.class);

  /** A game's summary and, unless it failed, the game. */
  record Played(GameSummary summary, Optional<GameRecord> game) {}

  private final Board board;
  private final List<Power> powers;
  private final List<PlayerFactory> players;
  private final int games;
  private final Consumer<Table.Builder> settings;
  private final Optional<Duration> chosenDeadline;
  private final Duration deadline;
  private final Conditions conditions;

  private Tournament(Builder builder, List<PlayerFactory> players) {
    this.players = players;
    board = builder.board;
    powers = board.powers().stream().sorted().toList();
    games = builder.games.orElse(powers.size());
    settings = builder.settings;
    chosenDeadline = builder.deadline;
    boolean allOurs = players.stream().map(PlayerFactory::name).allMatch(OUR_PLAYERS::contains);
    deadline = chosenDeadline.orElse(allOurs ? Duration.ZERO : DEFAULT_DEADLINE);
    conditions =
        new Conditions(
            players.stream().map(PlayerFactory::spec).toList(),
            identify(board),
            builder.seed.orElseGet(() -> new SecureRandom().nextInt(Integer.MAX_VALUE)),
            builder.until,
            builder.settingsName);
  }

  /** Starts to set up a tournament. Only the players are required. */
  public static Builder builder() {
    return new Builder();
  }

  /** A builder that holds this tournament. */
  public Builder toBuilder() {
    Builder builder = builder().board(board).players(players).games(games).seed(seed());
    builder.until = conditions.until();
    builder.deadline = chosenDeadline;
    return builder.table(conditions.settings(), settings);
  }

  /** The board. */
  public Board board() {
    return board;
  }

  /** The line-up, with a factory for every seat. */
  public List<PlayerFactory> players() {
    return players;
  }

  /** How many games there are. They are numbered from 0. */
  public int games() {
    return games;
  }

  /** The seed, given or drawn. */
  public long seed() {
    return conditions.seed();
  }

  /** Plays every game, on all cores. */
  public Standings run() {
    return runner().run();
  }

  /** Sets up a run with a results file, a number of threads, or a look at each game. */
  public TournamentRunner runner() {
    return new TournamentRunner(this);
  }

  /**
   * Plays one game on this thread. If it fails, the summary holds the error.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public GameSummary play(int game) {
    return playWhole(Objects.checkIndex(game, games)).summary();
  }

  /** The numbers of the games that are not among these, or that failed. */
  public List<Integer> unfinished(Collection<GameSummary> played) {
    BitSet finished = new BitSet();
    standings(played).games().forEach(game -> finished.set(game.game()));
    return IntStream.range(0, games).filter(game -> !finished.get(game)).boxed().toList();
  }

  /**
   * The standings after some games, in any order. A finished game takes the place of a failed
   * attempt at it, and games beyond {@link #games} are left out.
   *
   * @throws IllegalArgumentException if a game is another tournament's
   */
  public Standings standings(Collection<GameSummary> played) {
    SortedMap<Integer, GameSummary> byNumber = new TreeMap<>();
    for (GameSummary game : played) {
      checkOwns(game);
      byNumber.merge(game.game(), game, (old, next) -> old.error().isEmpty() ? old : next);
    }
    return new Standings(board, conditions, List.copyOf(byNumber.headMap(games).values()));
  }

  void checkOwns(GameSummary game) {
    String difference = game.fixture().conditions().differenceFrom(conditions);
    if (!difference.isEmpty()) {
      throw new IllegalArgumentException(
          "game " + game.game() + " is of another tournament, with " + difference);
    }
    Fixture due = fixture(game.game());
    if (!game.fixture().equals(due)) {
      throw new IllegalArgumentException(
          "game %s should have the seed %s and the seats %s"
              .formatted(due.game(), due.seed(), due.seats()));
    }
  }

  Played playWhole(int game) {
    Fixture fixture = fixture(game);
    try {
      Table.Builder table = Table.builder().board(board);
      if (!deadline.isZero()) {
        table.deadline(deadline).oneAtATime();
      }
      settings.accept(table);
      List<PlayerFactory> seating = Schedule.seating(players, seed(), game);
      for (int seat = 0; seat < powers.size(); seat++) {
        table.seat(powers.get(seat), seating.get(seat));
      }
      GameRecord record =
          seat(table.seed(fixture.seed())).playUntil(conditions.until().orElse(Integer.MAX_VALUE));
      return new Played(new GameSummary(fixture, ending(record)), Optional.of(record));
    } catch (Throwable e) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("game " + game + " was interrupted");
      }
      LOG.debug("Game {} failed", game, e);
      String error = e.toString();
      return new Played(
          new GameSummary(fixture, error.substring(0, Math.min(error.length(), LONGEST_ERROR))),
          Optional.empty());
    }
  }

  /** Making a player runs its code too. */
  private Table seat(Table.Builder table) throws Throwable {
    if (deadline.isZero()) {
      return table.build();
    }
    DeadlineCaller caller = new DeadlineCaller("diplomat-seating");
    try {
      Duration forAll = deadline.multipliedBy(powers.size());
      return caller.ask("making the players", table::build, Optional.of(forAll)).await();
    } catch (CallFailure e) {
      throw Objects.requireNonNullElse(e.getCause(), new TimeoutException(e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw e;
    } finally {
      caller.close();
    }
  }

  Fixture fixture(int game) {
    List<String> seating = Schedule.seating(conditions.players(), seed(), game);
    SortedMap<Power, String> seats = new TreeMap<>();
    powers.forEach(power -> seats.put(power, seating.get(seats.size())));
    return new Fixture(conditions, game, Schedule.seed(seed(), game), seats);
  }

  private Ending ending(GameRecord game) {
    SortedMap<Power, Integer> centers = new TreeMap<>();
    powers.forEach(power -> centers.put(power, game.position().centerCount(power)));
    List<PhaseRecord> phases = game.phases();
    int year =
        (phases.isEmpty() ? board.start() : phases.get(phases.size() - 1).position())
            .phase()
            .year();
    SortedMap<Power, Integer> incidents = new TreeMap<>();
    game.incidents().forEach(incident -> incidents.merge(incident.power(), 1, Integer::sum));
    return new Ending(centers, game.result().flatMap(GameResult::winner), year, incidents);
  }

  private static String identify(Board board) {
    if (Board.shipped(board.name()).filter(board::equals).isPresent()) {
      return board.name();
    }
    CRC32 digest = new CRC32();
    digest.update(MapFile.write(board).getBytes(UTF_8));
    return board.name() + "#" + Long.toHexString(digest.getValue());
  }

  /** Sets up a tournament. A value that will not do gets an {@link IllegalArgumentException}. */
  public static final class Builder {
    private Board board = Board.standard();
    private List<PlayerFactory> players = List.of();
    private OptionalInt games = OptionalInt.empty();
    private OptionalLong seed = OptionalLong.empty();
    private OptionalInt until = OptionalInt.empty();
    private Optional<Duration> deadline = Optional.empty();
    private String settingsName = "";
    private Consumer<Table.Builder> settings = table -> {};

    private Builder() {}

    /** The board, whose starting position every game has. */
    public Builder board(Board board) {
      this.board = requireNonNull(board, "board");
      return this;
    }

    /** The line-up as specs joined by commas, such as {@code diplomat:press=off,dumbbot}. */
    public Builder players(String specs) {
      return players(Arrays.stream(specs.split(",", -1)).map(PlayerFactory::fromSpec).toList());
    }

    /** The line-up. The last fills the seats left. Seats with the same spec are scored together. */
    public Builder players(List<? extends PlayerFactory> lineUp) {
      players = List.copyOf(lineUp);
      return this;
    }

    /**
     * From 1 to 1,000,000. With a multiple of the number of seats, everybody plays every power
     * equally often.
     */
    public Builder games(int count) {
      if (count < 1 || count > MOST_GAMES) {
        throw new IllegalArgumentException(
            "games must be from 1 to " + MOST_GAMES + ", not " + count);
      }
      games = OptionalInt.of(count);
      return this;
    }

    /** Makes the tournament repeatable. */
    public Builder seed(long seed) {
      this.seed = OptionalLong.of(seed);
      return this;
    }

    /** Stops each game at the end of a year. */
    public Builder until(int year) {
      until = OptionalInt.of(year);
      return this;
    }

    /**
     * Limits each call to a player; zero lifts the limit. A player that is late loses its phase,
     * which counts as an incident. The default is 30 seconds, or none if all players are the
     * library's own.
     */
    public Builder deadline(Duration limit) {
      checkArgument(
          !limit.isNegative() && limit.toDays() < 24,
          "a deadline is from 0 to 24 days, not %s",
          limit);
      deadline = Optional.of(limit);
      return this;
    }

    /**
     * Sets up each game's table, as in {@code table("one round", table -> table.rounds(1))}. Seats
     * and seed are the tournament's to set.
     *
     * @param name stands in the results, so that games with other settings are not mixed in
     * @param settings is called for each game, on that game's thread
     */
    public Builder table(String name, Consumer<Table.Builder> settings) {
      this.settingsName = requireNonNull(name, "name");
      this.settings = requireNonNull(settings, "settings");
      return this;
    }

    /** The tournament. */
    public Tournament build() {
      int seats = board.powers().size();
      if (players.isEmpty() || players.size() > seats) {
        throw new IllegalArgumentException(
            "the board " + board + " takes 1 to " + seats + " players, not " + players.size());
      }
      int firstYear = board.start().phase().year();
      if (until.orElse(firstYear) < firstYear) {
        throw new IllegalArgumentException(
            "games cannot stop in " + until.getAsInt() + ": they begin in " + firstYear);
      }
      List<PlayerFactory> lineUp = new ArrayList<>(players);
      lineUp.addAll(Collections.nCopies(seats - players.size(), players.get(players.size() - 1)));
      return new Tournament(this, List.copyOf(lineUp));
    }
  }
}

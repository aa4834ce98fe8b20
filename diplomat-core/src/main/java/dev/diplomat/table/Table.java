package dev.diplomat.table;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.internal.ImmutableTableSettings;
import dev.diplomat.table.internal.SeatedPlayer;
import dev.diplomat.table.internal.Seating;
import dev.diplomat.table.internal.TableSettings;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game: it seats players, carries their mail in rounds of talk before each movement phase,
 * collects their orders and adjudicates.
 *
 * <pre>{@code
 * GameRecord game =
 *     Table.builder().seat(TURKEY, turtle).fillWith(Diplomat.factory()).seed(7).build().playUntil(1910);
 * }</pre>
 *
 * <p>By default the game is on the standard board, with a random seed, three rounds of unrestricted
 * talk and no deadline, and players are called one after another on the caller's thread. It ends in
 * a solo, in a draw that all survivors accept, or when no centre has changed hands for ten years.
 *
 * <p>A player that throws, is late, returns null, orders another's unit or floods the post is
 * {@linkplain dev.diplomat.record.Incident reported}, and is in civil disorder for that phase. Only
 * a {@linkplain Builder#deadline(Duration) deadline} protects a game from one that hangs.
 *
 * <p>A table is for one thread at a time. If that thread is interrupted, play stops with a {@link
 * java.util.concurrent.CancellationException} and the thread stays interrupted. Once the flag is
 * cleared the game can be saved or played on; the talk of an unfinished phase goes on where it
 * stopped, and no message is lost.
 */
public final class Table {
  private final Manager manager;

  private Table(Manager manager) {
    this.manager = manager;
  }

  /** Starts to set up a new game. */
  public static Builder builder() {
    return new Builder(null);
  }

  /**
   * Starts to set up the rest of a game, with its seed and settings. A seat that is given no player
   * gets the one that its recorded spec names. A player gets the seat's saved state if its spec is
   * the recorded one, or if there is none on either side; any other takes over from the history.
   */
  public static Builder resume(GameRecord game) {
    return new Builder(requireNonNull(game, "game"));
  }

  /** Plays to the end. */
  public GameRecord play() {
    return playUntil(Integer.MAX_VALUE);
  }

  /** Plays to the end of a year, or of the game if that comes first. Play can go on afterwards. */
  public GameRecord playUntil(int year) {
    while (result().isEmpty() && position().phase().year() <= year) {
      step();
    }
    return record();
  }

  /** Plays one phase. Empty if the game was over, or if a draw was agreed in place of the phase. */
  public Optional<PhaseRecord> step() {
    return manager.step();
  }

  /** The position to be played next, or the final one. */
  public Position position() {
    return manager.position();
  }

  /** How the game ended; empty while it goes on. */
  public Optional<GameResult> result() {
    return manager.result();
  }

  /** The game so far. If it is unfinished, the players are asked for their states. */
  public GameRecord record() {
    return manager.record();
  }

  /** Sets up a table. A value that will not do gets an {@link IllegalArgumentException}. */
  public static final class Builder {
    private final @Nullable GameRecord saved;
    private final Map<Power, Player> players = new TreeMap<>();
    private final Map<Power, PlayerFactory> factories = new TreeMap<>();
    private final List<TableListener> listeners = new ArrayList<>();
    private @Nullable Position start;
    private @Nullable PlayerFactory filler;
    private OptionalLong seed;
    private ImmutableTableSettings settings;
    private boolean concurrent;
    private boolean oneAtATime;

    private Builder(@Nullable GameRecord saved) {
      this.saved = saved;
      seed = saved == null ? OptionalLong.empty() : saved.seed();
      settings = TableSettings.read(saved == null ? Map.of() : saved.settings());
    }

    /** Plays on a board, from its starting position. */
    public Builder board(Board board) {
      return position(board.start());
    }

    /**
     * Plays from a position.
     *
     * @throws IllegalStateException if a game is being resumed
     */
    public Builder position(Position position) {
      if (saved != null) {
        throw new IllegalStateException("a resumed game goes on from its own position");
      }
      start = requireNonNull(position, "position");
      return this;
    }

    /** Seats a player, in place of any that was seated there. */
    public Builder seat(Power power, Player player) {
      players.put(power, requireNonNull(player, "player"));
      factories.remove(power);
      return this;
    }

    /** Seats a player that a factory makes, in place of any that was seated there. */
    public Builder seat(Power power, PlayerFactory factory) {
      factories.put(power, requireNonNull(factory, "factory"));
      players.remove(power);
      return this;
    }

    /** Makes a player for every seat that is given no other. */
    public Builder fillWith(PlayerFactory factory) {
      filler = requireNonNull(factory, "factory");
      return this;
    }

    /** Makes the game repeatable. Each seat gets a seed that does not betray this one. */
    public Builder seed(long seed) {
      this.seed = OptionalLong.of(seed);
      return this;
    }

    /** How many rounds of talk come before each movement phase, from 0 to 1,000. */
    public Builder rounds(int rounds) {
      return set(settings.withRounds(rounds));
    }

    /** What may be said. */
    public Builder press(PressLevel press) {
      return set(settings.withPress(press));
    }

    /** After how many years in which no centre changes hands the game is drawn; 0 for never. */
    public Builder stalemateYears(int years) {
      return set(settings.withStalemateYears(years));
    }

    /** What one power may write in one phase. By default 200 messages and 131,072 characters. */
    public Builder mailLimit(int messages, int characters) {
      return set(settings.withMessages(messages).withCharacters(characters));
    }

    /**
     * Limits each round of talk, the orders of each phase, and every other call to a player; zero
     * lifts the limit. A player that is late is interrupted. Any deadline makes the table {@link
     * #concurrent}, unless it is told to ask {@link #oneAtATime}.
     */
    public Builder deadline(Duration limit) {
      for (Phase.Kind kind : Phase.Kind.values()) {
        deadline(kind, limit);
      }
      return talkDeadline(limit);
    }

    /** As {@link #deadline(Duration)}, for the calls of one kind of phase other than talk. */
    public Builder deadline(Phase.Kind kind, Duration limit) {
      return set(settings.withDeadline(kind, inWholeMillis(limit)));
    }

    /** As {@link #deadline(Duration)}, for each round of talk. */
    public Builder talkDeadline(Duration limit) {
      return set(settings.withTalkDeadline(inWholeMillis(limit)));
    }

    /**
     * Asks all players at once, each on a daemon thread of its own that ends when it is idle. The
     * game is the same as when they are asked in turn.
     */
    public Builder concurrent() {
      concurrent = true;
      oneAtATime = false;
      return this;
    }

    /**
     * Asks the players one after another even under a deadline, so that a game keeps to one core.
     * Each has the whole limit to itself.
     */
    public Builder oneAtATime() {
      concurrent = false;
      oneAtATime = true;
      return this;
    }

    /** Adds a listener. */
    public Builder listener(TableListener listener) {
      listeners.add(requireNonNull(listener, "listener"));
      return this;
    }

    /**
     * Makes the players and seats them.
     *
     * @throws IllegalArgumentException if a seat is not on the board, a power that is in the game
     *     has no player, or a player refuses its options or its saved state
     */
    public Table build() {
      long gameSeed = seed.orElseGet(() -> new SecureRandom().nextLong());
      GameRecord before =
          saved != null
              ? saved
              : GameRecord.builder(start != null ? start : Board.standard().start())
                  .id("diplomat-" + HexFormat.of().toHexDigits(derive(gameSeed, "id")))
                  .build();
      checkSeats(before.board());
      boolean ownThreads = settings.hasLimit() || concurrent;
      Map<Power, String> specs = new TreeMap<>(before.specs());
      List<SeatedPlayer> seats = new ArrayList<>();
      for (Power power : before.result().isEmpty() ? before.board().powers() : List.<Power>of()) {
        try {
          playerFor(Seat.of(power, derive(gameSeed, power.name())), before, specs)
              .ifPresent(player -> seats.add(new SeatedPlayer(power, player, ownThreads)));
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException("the seat of " + power + ": " + e.getMessage(), e);
        }
      }
      GameRecord.Builder record = before.toBuilder();
      if (before.result().isEmpty()) {
        settings.writeTo(record.seed(gameSeed).specs(specs));
      }
      return new Table(
          new Manager(
              before, record, settings, new Seating(seats, oneAtATime), List.copyOf(listeners)));
    }

    /** Also brings the seat's entry in the specs up to date. */
    private Optional<Player> playerFor(Seat seat, GameRecord before, Map<Power, String> specs) {
      Power power = seat.power();
      String recorded = specs.remove(power);
      Player player = players.get(power);
      if (player == null) {
        PlayerFactory factory = factories.getOrDefault(power, filler);
        if (factory == null && recorded == null) {
          if (before.position().survivors().contains(power)) {
            throw new IllegalArgumentException("it has no player; seat one, or fill the seats");
          }
          return Optional.empty();
        }
        factory = factory != null ? factory : PlayerFactory.fromSpec(requireNonNull(recorded));
        specs.put(power, factory.spec());
        player = requireNonNull(factory.create(seat), factory.spec() + " made no player");
      }
      String state = before.states().get(power);
      if (state != null && Objects.equals(recorded, specs.get(power))) {
        player.restoreState(state);
      }
      return Optional.of(player);
    }

    private void checkSeats(Board board) {
      for (Map<Power, ?> seated : List.of(players, factories)) {
        for (Power power : seated.keySet()) {
          if (!board.powers().contains(power)) {
            throw new IllegalArgumentException(
                "the board " + board + " has no seat for " + power + ": it has " + board.powers());
          }
        }
      }
    }

    private Builder set(ImmutableTableSettings changed) {
      settings = changed;
      return this;
    }

    private static Duration inWholeMillis(Duration limit) {
      if (limit.isNegative() || limit.compareTo(Duration.ofDays(24)) > 0) {
        throw new IllegalArgumentException("a deadline is from 0 to 24 days, not " + limit);
      }
      return Duration.ofMillis(limit.plusNanos(999_999).toMillis());
    }

    /** One-way, so that a player cannot work out from its seed what the others will draw. */
    private static long derive(long seed, String purpose) {
      HashCode hash = Hashing.sha256().hashString(seed + " " + purpose, StandardCharsets.UTF_8);
      return Longs.fromByteArray(hash.asBytes());
    }
  }
}

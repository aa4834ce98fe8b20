package dev.diplomat.record;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableSortedMap;
import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.History;
import dev.diplomat.record.internal.ForeignData;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A game, finished or not: its phases with their messages and notes, its result, and what is needed
 * to play on.
 *
 * <pre>{@code
 * GameRecord game = table.playUntil(1910);
 * game.result().ifPresent(System.out::println);
 * SavedGames.write(game, Path.of("game.json"));
 * }</pre>
 *
 * <p>A table keeps one; an application with its own loop uses a {@link Builder}. Records are
 * immutable and equal by content. Keys of a file that we do not know travel with the record, but do
 * not count for equality.
 */
public final class GameRecord {
  final PhaseLog open;
  final ForeignData openForeign;
  final ForeignData closingForeign;
  final Map<String, JsonNode> foreignKeys;
  private final String id;
  private final List<PhaseRecord> phases;
  private final History history;
  private final Position position;
  private final Optional<GameResult> result;
  private final OptionalLong seed;
  private final Map<Power, String> specs;
  private final Map<Power, String> states;
  private final Map<String, String> settings;

  private GameRecord(Builder builder) {
    open = builder.log();
    openForeign = builder.openForeign;
    closingForeign = builder.closingForeign;
    foreignKeys = builder.foreignKeys;
    id = builder.id;
    phases = List.copyOf(builder.phases);
    history = builder.history;
    position = builder.position;
    result = builder.result();
    seed = builder.seed;
    specs = ImmutableSortedMap.copyOf(builder.specs);
    states = ImmutableSortedMap.copyOf(builder.states);
    settings = ImmutableSortedMap.copyOf(builder.settings);
  }

  /** Starts the record of a game that begins in this position. */
  public static Builder builder(Position start) {
    return new Builder(start);
  }

  /** A builder that holds this game, to record more of it. */
  public Builder toBuilder() {
    Builder builder = new Builder(position).id(id).states(states);
    builder.phases.addAll(phases);
    builder.history = history;
    builder.open(open, openForeign);
    builder.closingForeign = closingForeign;
    builder.foreignKeys = foreignKeys;
    builder.result = result;
    builder.seed = seed;
    builder.specs.putAll(specs);
    builder.settings.putAll(settings);
    return builder;
  }

  /** The name that the game has in files. */
  public String id() {
    return id;
  }

  /** The board. */
  public Board board() {
    return position.board();
  }

  /** The phases that were played, oldest first. */
  public List<PhaseRecord> phases() {
    return phases;
  }

  /** Those phases as a turn takes them, with all powers' mail. */
  public History history() {
    return history;
  }

  /** Where the game stands: the position to be played next, or the final one. */
  public Position position() {
    return position;
  }

  /** The position at the start of a phase, played or current; empty if the game had no such one. */
  public Optional<Position> position(Phase phase) {
    return phase.equals(position.phase())
        ? Optional.of(position)
        : phases.stream()
            .map(PhaseRecord::position)
            .filter(played -> played.phase().equals(phase))
            .findFirst();
  }

  /** What has been said in the current position, as before a draw. */
  public List<Message> pendingMessages() {
    return open.messages();
  }

  /** The incidents of all phases, the current one included. */
  public List<Incident> incidents() {
    List<Incident> all = new ArrayList<>();
    phases.forEach(phase -> all.addAll(phase.incidents()));
    all.addAll(open.incidents());
    return List.copyOf(all);
  }

  /** How the game ended; empty while it is unfinished. */
  public Optional<GameResult> result() {
    return result;
  }

  /** The seed from which the seats' seeds are drawn. */
  public OptionalLong seed() {
    return seed;
  }

  /** The spec of each seat whose player came from a factory, in order of the powers. */
  public Map<Power, String> specs() {
    return specs;
  }

  /** What the players {@linkplain dev.diplomat.player.Player#saveState saved}, to play on. */
  public Map<Power, String> states() {
    return states;
  }

  /** The host's settings, such as a table's rounds of talk, in order of their names. */
  public Map<String, String> settings() {
    return settings;
  }

  /**
   * The game as any onlooker saw it, for export: positions, orders, the result and the messages to
   * all. Left out are the seed, specs, states, notes, incidents, private mail and unknown keys.
   */
  public GameRecord withoutSecrets() {
    int powers = board().powers().size();
    Builder builder = builder(phases.isEmpty() ? position : phases.get(0).position()).id(id);
    for (PhaseRecord phase : phases) {
      builder.open(phase.log.publicPart(powers), ForeignData.NOTHING);
      builder.close(phase.adjudication(), phase.after());
    }
    builder.open(open.publicPart(powers), ForeignData.NOTHING);
    builder.result = result;
    builder.settings.putAll(settings);
    return builder.build();
  }

  private List<Object> content() {
    return List.of(id, position, result, seed, specs, states, settings, open, phases);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GameRecord that && content().equals(that.content());
  }

  @Override
  public int hashCode() {
    return Objects.hash(id, position, phases.size());
  }

  @Override
  public String toString() {
    return id
        + " at "
        + position.phase()
        + ": "
        + result.map(Object::toString).orElse("unfinished");
  }

  /**
   * Records a game as it goes. Messages, notes and incidents belong to the current phase, which
   * {@link #played} closes. Once the game is over, adding to it throws {@link
   * IllegalStateException}; a power that the board lacks gets {@link IllegalArgumentException}.
   */
  public static final class Builder {
    ForeignData closingForeign = ForeignData.NOTHING;
    Map<String, JsonNode> foreignKeys = Map.of();
    private final List<PhaseRecord> phases = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private final SortedMap<Power, Map<String, String>> notes = new TreeMap<>();
    private final List<Incident> incidents = new ArrayList<>();
    private final Map<Power, String> specs = new TreeMap<>();
    private final Map<String, String> settings = new TreeMap<>();
    private Map<Power, String> states = Map.of();
    private ForeignData openForeign = ForeignData.NOTHING;
    private History history = History.empty();
    private Position position;
    private String id = "game";
    private Optional<GameResult> result = Optional.empty();
    private OptionalLong seed = OptionalLong.empty();

    private Builder(Position start) {
      position = requireNonNull(start, "start");
    }

    /** Names the game. By default it is called {@code game}. */
    public Builder id(String id) {
      this.id = requireNonNull(id, "id");
      return this;
    }

    /** The game's seed. */
    public Builder seed(long seed) {
      this.seed = OptionalLong.of(seed);
      return this;
    }

    /** Replaces the seats' specs. */
    public Builder specs(Map<Power, String> specs) {
      specs.keySet().forEach(this::check);
      this.specs.clear();
      this.specs.putAll(specs);
      return this;
    }

    /** Replaces the players' saved states. */
    public Builder states(Map<Power, String> states) {
      states.keySet().forEach(this::check);
      this.states = ImmutableSortedMap.copyOf(states);
      return this;
    }

    /** Sets one of the host's settings. */
    public Builder setting(String name, String value) {
      settings.put(name, requireNonNull(value, "value"));
      return this;
    }

    /** Removes one of the host's settings. */
    public Builder withoutSetting(String name) {
      settings.remove(name);
      return this;
    }

    /** Adds messages to the current phase. */
    public Builder messages(Collection<Message> more) {
      checkUnfinished();
      for (Message message : more) {
        check(message.sender());
        message.recipients().forEach(this::check);
      }
      messages.addAll(more);
      return this;
    }

    /** Replaces a power's notes on the current phase. */
    public Builder notes(Power power, Map<String, String> text) {
      checkUnfinished();
      if (text.isEmpty()) {
        notes.remove(power);
      } else {
        notes.put(check(power), ImmutableSortedMap.copyOf(text));
      }
      return this;
    }

    /** Adds an incident to the current phase. */
    public Builder incident(Incident incident) {
      checkUnfinished();
      check(incident.power());
      incidents.add(incident);
      return this;
    }

    /**
     * Closes the current phase. If the adjudication gives a winner, that is the result.
     *
     * @return the record of that phase
     * @throws IllegalArgumentException if it does not start from the current position
     */
    public PhaseRecord played(Adjudication adjudication) {
      checkUnfinished();
      checkCurrent(adjudication.before());
      openForeign = openForeign.withoutOrders();
      return close(adjudication, adjudication.after());
    }

    /**
     * Ends the game.
     *
     * @throws IllegalArgumentException if the result is not of the current position
     */
    public Builder ended(GameResult ending) {
      if (!result().equals(Optional.of(ending))) {
        checkUnfinished();
        checkCurrent(ending.position());
        result = Optional.of(ending);
      }
      return this;
    }

    /** The game so far. The builder can go on. */
    public GameRecord build() {
      return new GameRecord(this);
    }

    void open(PhaseLog log, ForeignData foreign) {
      messages.clear();
      messages.addAll(log.messages());
      notes.clear();
      notes.putAll(log.notes());
      incidents.clear();
      incidents.addAll(log.incidents());
      openForeign = foreign;
    }

    PhaseRecord close(Adjudication adjudication, Position after) {
      PhaseRecord phase = new PhaseRecord(adjudication, after, log(), openForeign);
      history = history.then(adjudication, phase.messages());
      phases.add(phase);
      position = after;
      open(PhaseLog.EMPTY, ForeignData.NOTHING);
      return phase;
    }

    private PhaseLog log() {
      return new PhaseLog(messages, notes, incidents);
    }

    private Optional<GameResult> result() {
      return result.or(() -> position.winner().map(winner -> GameResult.solo(position, winner)));
    }

    private void checkUnfinished() {
      if (result.isPresent() || position.winner().isPresent()) {
        throw new IllegalStateException("the game is over: " + result().orElseThrow());
      }
    }

    private void checkCurrent(Position given) {
      if (!given.equals(position)) {
        throw new IllegalArgumentException(
            "that is another position (of %s) than the one in which the game stands (of %s)"
                .formatted(given.phase(), position.phase()));
      }
    }

    private Power check(Power power) {
      if (!position.board().powers().contains(power)) {
        throw new IllegalArgumentException(
            "the board " + position.board() + " has no power " + power);
      }
      return power;
    }
  }
}

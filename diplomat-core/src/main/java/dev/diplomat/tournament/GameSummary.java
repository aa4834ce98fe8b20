package dev.diplomat.tournament;

import dev.diplomat.rules.Power;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a tournament keeps of one game: one line of its results file. A game that failed has an
 * {@link #error} and no centres. Maps are in alphabetical order of the powers.
 */
public final class GameSummary {
  /** Which game it was. */
  record Fixture(Conditions conditions, int game, long seed, SortedMap<Power, String> seats) {}

  /** What came of it. */
  record Ending(
      SortedMap<Power, Integer> centers,
      Optional<Power> winner,
      int year,
      SortedMap<Power, Integer> incidents) {
    static final Ending NONE = new Ending(new TreeMap<>(), Optional.empty(), 0, new TreeMap<>());
  }

  private final Fixture fixture;
  private final Ending ending;
  private final Optional<String> error;

  GameSummary(Fixture fixture, Ending ending) {
    this(fixture, ending, Optional.empty());
  }

  GameSummary(Fixture fixture, String error) {
    this(fixture, Ending.NONE, Optional.of(error));
  }

  private GameSummary(Fixture fixture, Ending ending, Optional<String> error) {
    this.fixture = fixture;
    this.ending = ending;
    this.error = error;
  }

  /**
   * Reads what {@link #toJson} writes.
   *
   * @throws IllegalArgumentException if it is something else, naming the key at fault
   */
  public static GameSummary fromJson(String line) {
    return SummaryJson.read(line);
  }

  /** The game's number, from 0. */
  public int game() {
    return fixture.game();
  }

  /** The table's seed. With the same seats, a table plays the same game again. */
  public long seed() {
    return fixture.seed();
  }

  /** The spec of each power's player. */
  public Map<Power, String> seats() {
    return Collections.unmodifiableMap(fixture.seats());
  }

  /** Each power's centres at the end. */
  public Map<Power, Integer> centers() {
    return Collections.unmodifiableMap(ending.centers());
  }

  /** The power that won alone. */
  public Optional<Power> winner() {
    return ending.winner();
  }

  /** The last year played; 0 in a game that failed. */
  public int year() {
    return ending.year();
  }

  /**
   * How often a power's player threw, ran out of time or otherwise made the table step in. Such a
   * game goes on, and counts. Powers without one are left out.
   */
  public Map<Power, Integer> incidents() {
    return Collections.unmodifiableMap(ending.incidents());
  }

  /** Why the game could not be played. */
  public Optional<String> error() {
    return error;
  }

  /** One line of JSON, without a line break. */
  public String toJson() {
    return SummaryJson.write(this);
  }

  Fixture fixture() {
    return fixture;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GameSummary that
        && fixture.equals(that.fixture)
        && ending.equals(that.ending)
        && error.equals(that.error);
  }

  @Override
  public int hashCode() {
    return Objects.hash(fixture, ending, error);
  }

  @Override
  public String toString() {
    return toJson();
  }
}

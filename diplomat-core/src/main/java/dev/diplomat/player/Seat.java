package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Objects;
import java.util.Random;

/** What a {@link PlayerFactory} is told: the power, a seed of its own, and the spec's options. */
public final class Seat {
  private final Power power;
  private final long seed;
  private final Options options;

  private Seat(Power power, long seed, Options options) {
    this.power = requireNonNull(power, "power");
    this.seed = seed;
    this.options = requireNonNull(options, "options");
  }

  /** A seat without options. */
  public static Seat of(Power power, long seed) {
    return new Seat(power, seed, Options.none());
  }

  /** This seat with other options. */
  public Seat withOptions(Options newOptions) {
    return new Seat(power, seed, newOptions);
  }

  /** The power to be played. */
  public Power power() {
    return power;
  }

  /** Where all the player's randomness should come from. Each seat of a table has its own. */
  public long seed() {
    return seed;
  }

  /** The options, such as {@code budget=5000}. */
  public Options options() {
    return options;
  }

  /**
   * A new generator that depends on the seed and the phase alone. A player that draws only from
   * this has no random state to save.
   */
  public Random random(Phase phase) {
    // Random's first numbers are alike for seeds that are alike, so scatter the bits first.
    return new Random(SplitMix64.scramble(seed + SplitMix64.GAMMA * phase.toString().hashCode()));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Seat that
        && power.equals(that.power)
        && seed == that.seed
        && options.equals(that.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(power, seed, options);
  }

  @Override
  public String toString() {
    return power + " with seed " + seed + options;
  }
}

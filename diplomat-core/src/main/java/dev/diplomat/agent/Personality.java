package dev.diplomat.agent;

import java.util.Locale;
import java.util.Objects;

/**
 * A Diplomat's three traits, each from 0 to 1.
 *
 * <pre>{@code
 * Personality honest = Personality.balanced().withLoyalty(1).withRisk(0.2);
 * }</pre>
 */
public final class Personality {
  private static final Personality BALANCED = new Personality(0.5, 0.5, 0.5);

  private final double loyalty;
  private final double risk;
  private final double aggression;

  private Personality(double loyalty, double risk, double aggression) {
    this.loyalty = checked("Loyalty", loyalty);
    this.risk = checked("Risk", risk);
    this.aggression = checked("Aggression", aggression);
  }

  private static double checked(String trait, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(trait + " runs from 0 to 1, and this is " + value);
    }
    return value + 0.0;
  }

  /** Every trait at 0.5. */
  public static Personality balanced() {
    return BALANCED;
  }

  /**
   * How much a betrayal must gain, and how readily it lies. At 1 it never lies and never breaks a
   * promise: it ends a pact only by giving a season's notice.
   */
  public double loyalty() {
    return loyalty;
  }

  /** At 0 it chooses mostly by the worst case, at 0.5 by the average, at 1 by the best case. */
  public double risk() {
    return risk;
  }

  /** How much it prefers attack to defence, and war to peace. */
  public double aggression() {
    return aggression;
  }

  /** This personality with another {@link #loyalty}. */
  public Personality withLoyalty(double value) {
    return new Personality(value, risk, aggression);
  }

  /** This personality with another {@link #risk}. */
  public Personality withRisk(double value) {
    return new Personality(loyalty, value, aggression);
  }

  /** This personality with another {@link #aggression}. */
  public Personality withAggression(double value) {
    return new Personality(loyalty, risk, value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Personality that
        && loyalty == that.loyalty
        && risk == that.risk
        && aggression == that.aggression;
  }

  @Override
  public int hashCode() {
    return Objects.hash(loyalty, risk, aggression);
  }

  /** The traits to two places: {@code loyalty=0.80,risk=0.50,aggression=0.50}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "loyalty=%.2f,risk=%.2f,aggression=%.2f", loyalty, risk, aggression);
  }
}

package dev.diplomat.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a power's strategy must do and must leave alone, and which way it leans.
 *
 * <pre>{@code
 * Constraints pact = Constraints.none().sparing(ENGLAND).keepingOutOf(Province.of("ENG"));
 * }</pre>
 *
 * <p>Immutable. What does not apply to the position searched, such as an illegal order or one for
 * another power, is ignored. But a search throws {@link IllegalArgumentException} if it is to keep
 * out of a province, or to spare a power, that the board lacks.
 */
public final class Constraints {
  private static final double NEUTRAL_AGGRESSION = 0.5;
  private static final Constraints NONE =
      new Constraints(ImmutableConstraintParts.builder().aggression(NEUTRAL_AGGRESSION).build());

  private final ImmutableConstraintParts parts;

  private Constraints(ImmutableConstraintParts parts) {
    this.parts = parts;
  }

  /** Anything goes. */
  public static Constraints none() {
    return NONE;
  }

  /**
   * These orders must be given; they override the other constraints. If one supports or convoys a
   * unit of the same side, that unit is ordered to match. Of two for one unit the first counts.
   */
  public Constraints ordering(Collection<? extends Order> orders) {
    return new Constraints(
        parts.withOrders(ImmutableSet.<Order>builder().addAll(orders()).addAll(orders).build()));
  }

  /** As {@link #ordering(Collection)}, for one order. */
  public Constraints ordering(Order order) {
    return ordering(List.of(order));
  }

  /** No unit moves or retreats into this province. One that is there may stay. */
  public Constraints keepingOutOf(Province province) {
    return new Constraints(parts.withKeptOut(plus(keptOut(), province)));
  }

  /**
   * No unit moves against this power's units or centres. One that stands on such a centre is
   * ordered off it in the fall, if it has anywhere to go.
   */
  public Constraints sparing(Power power) {
    return new Constraints(parts.withSpared(plus(spared(), power)));
  }

  /**
   * From 0 to 1; 0.5, the default, is neutral. The higher, the more an attack is liked for itself.
   */
  public Constraints withAggression(double aggression) {
    checkArgument(
        aggression >= 0 && aggression <= 1, "aggression runs from 0 to 1, not %s", aggression);
    return new Constraints(parts.withAggression(aggression));
  }

  /**
   * Each centre that this power loses counts as a profit of {@code weight}, and each that it gains
   * as a loss. The default is 0; a negative weight is goodwill.
   */
  public Constraints withHostility(Power power, double weight) {
    checkArgument(Double.isFinite(weight), "hostility to %s must be finite, not %s", power, weight);
    SortedMap<Power, Double> hostility = new TreeMap<>(parts.hostility());
    hostility.put(power, weight);
    hostility.values().removeIf(value -> value == 0);
    return new Constraints(parts.withHostility(hostility));
  }

  /** Both sets of constraints. Leanings add up. */
  public Constraints and(Constraints other) {
    Constraints both = ordering(other.orders());
    for (Province province : other.keptOut()) {
      both = both.keepingOutOf(province);
    }
    for (Power power : other.spared()) {
      both = both.sparing(power);
    }
    for (Power power : other.parts.hostility().keySet()) {
      both = both.withHostility(power, hostility(power) + other.hostility(power));
    }
    return both.withAggression(Math.max(0, Math.min(1, aggression() + other.boldness())));
  }

  /** The orders that must be given. */
  public List<Order> orders() {
    return parts.orders();
  }

  /** The provinces to keep out of. */
  public List<Province> keptOut() {
    return parts.keptOut();
  }

  /** The powers not to attack. */
  public List<Power> spared() {
    return parts.spared();
  }

  /** See {@link #withAggression}. */
  public double aggression() {
    return parts.aggression();
  }

  /** See {@link #withHostility}. */
  public double hostility(Power power) {
    return parts.hostility().getOrDefault(power, 0.0);
  }

  /** The powers toward which the hostility is not 0, with their weights. */
  public SortedMap<Power, Double> hostilities() {
    return ImmutableSortedMap.copyOf(parts.hostility());
  }

  /** Aggression, less the neutral one. */
  private double boldness() {
    return parts.aggression() - NEUTRAL_AGGRESSION;
  }

  private static <T extends Comparable<T>> List<T> plus(List<T> sorted, T item) {
    return ImmutableSortedSet.<T>naturalOrder().addAll(sorted).add(item).build().asList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Constraints that && parts.equals(that.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  @Override
  public String toString() {
    return "Constraints[orders=%s, keptOut=%s, spared=%s, aggression=%s, hostility=%s]"
        .formatted(orders(), keptOut(), spared(), aggression(), parts.hostility());
  }
}

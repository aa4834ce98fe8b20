package dev.diplomat.search;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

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
      new Constraints(
          new Parts(List.of(), List.of(), List.of(), NEUTRAL_AGGRESSION, new TreeMap<>()));

  private record Parts(
      List<Order> orders,
      List<Province> keptOut,
      List<Power> spared,
      double aggression,
      SortedMap<Power, Double> hostility) {}

  private final Parts parts;

  private Constraints(Parts parts) {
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
    List<Order> all =
        Stream.<Order>concat(parts.orders.stream(), List.copyOf(orders).stream())
            .distinct()
            .toList();
    return new Constraints(
        new Parts(all, parts.keptOut, parts.spared, parts.aggression, parts.hostility));
  }

  /** As {@link #ordering(Collection)}, for one order. */
  public Constraints ordering(Order order) {
    return ordering(List.of(order));
  }

  /** No unit moves or retreats into this province. One that is there may stay. */
  public Constraints keepingOutOf(Province province) {
    return new Constraints(
        new Parts(
            parts.orders,
            plus(parts.keptOut, province),
            parts.spared,
            parts.aggression,
            parts.hostility));
  }

  /**
   * No unit moves against this power's units or centres. One that stands on such a centre is
   * ordered off it in the fall, if it has anywhere to go.
   */
  public Constraints sparing(Power power) {
    return new Constraints(
        new Parts(
            parts.orders,
            parts.keptOut,
            plus(parts.spared, power),
            parts.aggression,
            parts.hostility));
  }

  /**
   * From 0 to 1; 0.5, the default, is neutral. The higher, the more an attack is liked for itself.
   */
  public Constraints withAggression(double aggression) {
    if (!(aggression >= 0 && aggression <= 1)) {
      throw new IllegalArgumentException("aggression runs from 0 to 1, not " + aggression);
    }
    return new Constraints(
        new Parts(parts.orders, parts.keptOut, parts.spared, aggression, parts.hostility));
  }

  /**
   * Each centre that this power loses counts as a profit of {@code weight}, and each that it gains
   * as a loss. The default is 0; a negative weight is goodwill.
   */
  public Constraints withHostility(Power power, double weight) {
    if (!Double.isFinite(weight)) {
      throw new IllegalArgumentException(
          "hostility to " + power + " must be finite, not " + weight);
    }
    SortedMap<Power, Double> hostility = new TreeMap<>(parts.hostility);
    hostility.put(power, weight);
    hostility.values().removeIf(value -> value == 0);
    return new Constraints(
        new Parts(parts.orders, parts.keptOut, parts.spared, parts.aggression, hostility));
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
    for (Power power : other.parts.hostility.keySet()) {
      both = both.withHostility(power, hostility(power) + other.hostility(power));
    }
    return both.withAggression(Math.max(0, Math.min(1, aggression() + other.boldness())));
  }

  /** The orders that must be given. */
  public List<Order> orders() {
    return parts.orders;
  }

  /** The provinces to keep out of. */
  public List<Province> keptOut() {
    return parts.keptOut;
  }

  /** The powers not to attack. */
  public List<Power> spared() {
    return parts.spared;
  }

  /** See {@link #withAggression}. */
  public double aggression() {
    return parts.aggression;
  }

  /** See {@link #withHostility}. */
  public double hostility(Power power) {
    return parts.hostility.getOrDefault(power, 0.0);
  }

  /** Aggression, less the neutral one. */
  double boldness() {
    return parts.aggression - NEUTRAL_AGGRESSION;
  }

  private static <T extends Comparable<T>> List<T> plus(List<T> sorted, T item) {
    return Stream.concat(sorted.stream(), List.of(item).stream()).distinct().sorted().toList();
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
    return parts.toString().replaceFirst("Parts", "Constraints");
  }
}

package dev.diplomat.search;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** A coherent set of orders, and how it fared against the sampled strategies of the others. */
public final class Strategy {
  private final BoardIndex index;
  private final List<Order> orders;
  private final List<Power> powers;
  private final List<Profit> profits;
  private final int samples;

  /** By province and power: in how many samples the power ended in control of the province. */
  private final short[] control;

  private final Optional<Proof> proof;

  /** By province: the first power's forecasts, summed over the samples. Empty if there are none. */
  private final double[] forecasts;

  private final Supplier<List<Scenario>> scenarios;

  Strategy(
      BoardIndex index,
      List<Order> orders,
      List<Power> powers,
      List<Profit> profits,
      int samples,
      short[] control,
      double[] forecasts,
      Supplier<List<Scenario>> scenarios) {
    this.index = index;
    this.orders = List.copyOf(orders);
    this.powers = List.copyOf(powers);
    this.profits = List.copyOf(profits);
    this.samples = samples;
    this.control = control;
    this.forecasts = forecasts;
    this.scenarios = scenarios;
    proof = Optional.empty();
  }

  private Strategy(Strategy measured, Proof proof) {
    index = measured.index;
    orders = measured.orders;
    powers = measured.powers;
    profits = measured.profits;
    samples = measured.samples;
    control = measured.control;
    forecasts = measured.forecasts;
    scenarios = measured.scenarios;
    this.proof = Optional.of(proof);
  }

  Strategy with(Proof proof) {
    return new Strategy(this, proof);
  }

  /** The orders; in a joint strategy, those of all its powers. */
  public List<Order> orders() {
    return orders;
  }

  /** The orders of one power. */
  public List<Order> orders(Power power) {
    return orders.stream().filter(order -> order.power().equals(power)).toList();
  }

  /** The profit of the power searched for; in a joint strategy, of the first. */
  public Profit profit() {
    return profits.get(0);
  }

  /**
   * The profit of one of the powers searched for. {@link Forecast#assess} gives that of any other.
   *
   * @throws IllegalArgumentException for a power that was not searched for
   */
  public Profit profit(Power power) {
    if (!powers.contains(power)) {
      throw new IllegalArgumentException(
          "this strategy was valued for " + powers + ", not for " + power);
    }
    return profits.get(powers.indexOf(power));
  }

  /** On how many samples the profits rest. */
  public int samples() {
    return samples;
  }

  /**
   * The samples themselves: the others' orders in each, and the profit that came of them. The
   * strategies that one {@link Forecast} finds for the same powers under the same expectations meet
   * the same orders, in the same sequence. In a joint strategy the profit is the first power's.
   *
   * @since 1.2.0
   */
  public List<Scenario> scenarios() {
    return scenarios.get();
  }

  /**
   * The share of the samples, from 0 to 1, in which a power ends up controlling a province: it has
   * a unit there, or the province is its centre and is empty.
   */
  public double controlShare(Power power, Province province) {
    return control[index.number(province) * index.powerCount() + index.number(power)]
        / (double) samples;
  }

  /**
   * What the orders are certain to bring, if the search has proved something. It looks for proofs
   * in the fall, and whenever a power is near to winning.
   *
   * @since 1.2.0
   */
  public Optional<Proof> proof() {
    return proof;
  }

  /**
   * For each supply centre, the share of the coming years, from 0 to 1, in which the power searched
   * for is expected to own it after these orders. Near years count most, and the shares add up to
   * nearly all of the position's value, so two strategies' forecasts show where one gains over the
   * other. In a joint strategy they are the first power's.
   *
   * @return the centres in the board's order; none unless the evaluation is a learned one
   * @since 1.2.0
   */
  public Map<Province, Double> centerForecasts() {
    Map<Province, Double> shares = new LinkedHashMap<>();
    for (int province = 0; province < forecasts.length; province++) {
      if (index.isCenter(province)) {
        shares.put(index.province(province), forecasts[province] / samples);
      }
    }
    return Collections.unmodifiableMap(shares);
  }

  double totalAverage() {
    double total = 0;
    for (Profit profit : profits) {
      total += profit.average();
    }
    return total;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Strategy that
        && orders.equals(that.orders)
        && powers.equals(that.powers)
        && profits.equals(that.profits)
        && proof.equals(that.proof)
        && samples == that.samples
        && Arrays.equals(control, that.control);
  }

  @Override
  public int hashCode() {
    return Objects.hash(orders, profits);
  }

  @Override
  public String toString() {
    return orders + " " + profit();
  }
}

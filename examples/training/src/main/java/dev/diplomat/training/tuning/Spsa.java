package dev.diplomat.training.tuning;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.internal.tuning.Parameter;
import dev.diplomat.rules.internal.random.SplitMix64;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Simultaneous perturbation stochastic approximation (Spall, 1992). For each match it nudges every
 * parameter up or down at random, lets that setting meet its mirror image, and moves toward the
 * winner. So one match tells a little about all the parameters at once.
 */
public record Spsa(List<Parameter> parameters, int matches, long seed, Match match) {
  /** In shares of a parameter's range. Games are noisy, so a small nudge would show nothing. */
  private static final double FIRST_NUDGE = 0.2;

  /** The share of a nudge by which a parameter first moves, for each centre gained in a match. */
  private static final double FIRST_RATE = 0.03;

  /** The nudge and the rate fall with the matches played, counted in lots of this many. */
  private static final double LOT = 200;

  /** Plays two settings against each other. Each is written as the options of a spec. */
  public interface Match {
    /** How much better the first did. */
    double gain(String options, String others, long seed);
  }

  /** After so many steps: where each parameter stands in its range, from 0 to 1. */
  public record Progress(int steps, List<Double> places) {}

  public Spsa {
    checkArgument(
        matches >= 1 && matches <= 10_000, "a step has from 1 to 10000 pairs, not %s", matches);
  }

  /** The library's own values. */
  public Progress start() {
    return new Progress(
        0,
        parameters.stream().map(it -> (it.standard() - it.min()) / (it.max() - it.min())).toList());
  }

  /** Plays a step's matches, in parallel. The result depends on nothing but the arguments. */
  public Progress step(Progress from) {
    checkArgument(from.places.size() == parameters.size(), "the progress is of other parameters");
    double lots = 1 + from.steps * (double) matches / LOT;
    double nudge = FIRST_NUDGE / StrictMath.pow(lots, 0.101);
    double rate = FIRST_RATE / StrictMath.pow(lots, 0.602);
    long stepSeed = SplitMix64.mix(seed, from.steps);
    List<List<Double>> slopes =
        IntStream.range(0, matches)
            .parallel()
            .mapToObj(i -> trial(from.places, nudge, new SplitMix64(SplitMix64.mix(stepSeed, i))))
            .toList();
    List<Double> places = from.places;
    for (List<Double> slope : slopes) {
      places = moved(places, slope, rate);
    }
    return new Progress(from.steps + 1, places);
  }

  /** A setting, as the options of a spec. */
  public String options(List<Double> places) {
    StringJoiner options = new StringJoiner(":");
    for (int i = 0; i < places.size(); i++) {
      Parameter it = parameters.get(i);
      double value = it.min() + places.get(i) * (it.max() - it.min());
      BigDecimal rounded =
          it.whole()
              ? BigDecimal.valueOf(Math.round(value))
              : BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros();
      options.add(it.name() + "=" + rounded.toPlainString());
    }
    return options.toString();
  }

  /** Each parameter's nudge, times what the nudged setting gained. */
  private List<Double> trial(List<Double> places, double nudge, SplitMix64 random) {
    List<Double> nudges =
        places.stream().map(place -> random.chance(0.5) ? nudge : -nudge).toList();
    double gain =
        match.gain(
            options(moved(places, nudges, 1)), options(moved(places, nudges, -1)), random.next());
    return nudges.stream().map(each -> each * gain).toList();
  }

  private static List<Double> moved(List<Double> places, List<Double> by, double times) {
    return IntStream.range(0, places.size())
        .mapToObj(i -> Math.max(0, Math.min(1, places.get(i) + times * by.get(i))))
        .toList();
  }

  @Override
  public String toString() {
    return matches
        + " pairs a step, seed "
        + seed
        + ", "
        + parameters.stream().map(Parameter::name).toList();
  }
}

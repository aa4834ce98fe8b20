package dev.diplomat.search.internal.value;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.net.NetScorer;
import dev.diplomat.search.internal.net.PhaseInputs;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.search.internal.parameters.ValueParameters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The value of an outcome by a net: the sum of its forecasts for the centres, so that the unit is a
 * centre. The net knows nothing of deals, which enter in two ways. The centres of a power that is
 * spared count for little. And as far as some powers are trusted to keep the peace, the forecasts
 * are those for a board without their units.
 */
final class LearnedValue implements Evaluation.Scorer {
  private final Outlook outlook;
  private final ValueParameters parameters;
  private final NetScorer wary;
  private final @Nullable NetScorer trusting;
  private final double trust;
  private final double countShare;
  private final @Nullable PositionValue linear;

  /** By centre in reach: 1 if its owner is spared. */
  private final int[] spared;

  LearnedValue(ValueNet net, Outlook outlook, int outcomes) {
    this.outlook = outlook;
    Situation situation = outlook.situation;
    parameters = situation.parameters;
    PhaseInputs phase = outlook.netInputs.get(0);
    wary = new NetScorer(net, phase, outcomes);
    trusting =
        outlook.peaceful == 0 ? null : new NetScorer(net, outlook.netInputs.get(1), outcomes);
    linear = parameters.linearShare() == 0 ? null : new PositionValue(outlook);
    trust = outlook.trust * parameters.peaceDurability();
    countShare = situation.settlesCenters ? parameters.countShare() : 0;
    spared = new int[phase.centers.length];
    Arrays.setAll(
        spared,
        i -> {
          int owner = situation.state.owner(situation.geography.centers[phase.centers[i]]);
          return Situation.has(outlook.spared, owner) ? 1 : 0;
        });
  }

  @Override
  public double value(KernelState outcome) {
    double centers = sum(wary.forecast(outcome));
    if (trusting != null) {
      centers += trust * (sum(trusting.forecast(outcome)) - centers);
    }
    // A centre in hand is sure, whereas in a position unlike any in training the net may be wrong.
    centers += countShare * (wary.size() - centers);
    // The net does not see units that are far from every centre, so these draw them nearer.
    double places = parameters.placeWeight() * wary.sumOverUnits(outlook.nodeValues);
    double value = centers + places + outlook.soloValue(wary.size(), wary.leaderSize());
    return linear == null
        ? value
        : value + parameters.linearShare() * (linear.value(outcome) - value);
  }

  /** Adds, by province, the forecasts that made up the last {@link #value}. */
  void addLastForecasts(double[] shares) {
    int[] centers = outlook.netInputs.get(0).centers;
    for (int i = 0; i < centers.length; i++) {
      double forecast = wary.lastForecast(i);
      if (trusting != null) {
        forecast += trust * (trusting.lastForecast(i) - forecast);
      }
      shares[outlook.situation.geography.centers[centers[i]]] +=
          forecast * (1 - parameters.peaceDurability() * spared[i]) / NetScorer.CERTAIN;
    }
  }

  private double sum(int[] forecasts) {
    int all = 0;
    int forgone = 0;
    for (int i = 0; i < forecasts.length; i++) {
      all += forecasts[i];
      forgone += forecasts[i] * spared[i];
    }
    return (all - parameters.peaceDurability() * forgone) / NetScorer.CERTAIN;
  }
}

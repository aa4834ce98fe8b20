package dev.diplomat.search.internal.value;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.net.NetScorer;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.search.internal.parameters.ValueParameters;
import org.jspecify.annotations.Nullable;

/**
 * The value of an outcome by a net: the sum of its forecasts for the centres, so that the unit is a
 * centre. As far as the power's friends are doubted, the forecasts are those for a war with them.
 */
final class LearnedValue implements Evaluation.Scorer {
  private final Outlook outlook;
  private final ValueParameters parameters;
  private final NetScorer trusting;
  private final @Nullable NetScorer wary;
  private final double doubt;
  private final double countShare;
  private final @Nullable PositionValue linear;

  LearnedValue(ValueNet net, Outlook outlook, int outcomes) {
    this.outlook = outlook;
    parameters = outlook.situation.parameters;
    trusting = new NetScorer(net, outlook.netInputs.get(0), outcomes);
    wary =
        outlook.netInputs.size() == 1
            ? null
            : new NetScorer(net, outlook.netInputs.get(1), outcomes);
    linear = parameters.linearShare() == 0 ? null : new PositionValue(outlook);
    doubt = outlook.doubt();
    countShare = outlook.situation.settlesCenters ? parameters.countShare() : 0;
  }

  @Override
  public double value(KernelState outcome) {
    double centers = sum(trusting.forecast(outcome));
    if (wary != null) {
      centers += doubt * (sum(wary.forecast(outcome)) - centers);
    }
    // A centre in hand is sure, whereas in a position unlike any in training the net may be wrong.
    centers += countShare * (trusting.size() - centers);
    // The net does not see units that are far from every centre, so these draw them nearer.
    double places = parameters.placeWeight() * trusting.sumOverUnits(outlook.nodeValues);
    double value = centers + places + outlook.soloValue(trusting.size(), trusting.leaderSize());
    return linear == null
        ? value
        : value + parameters.linearShare() * (linear.value(outcome) - value);
  }

  /** Adds, by province, the forecasts that made up the last {@link #value}. */
  void addLastForecasts(double[] shares) {
    int[] centers = outlook.netInputs.get(0).centers;
    for (int i = 0; i < centers.length; i++) {
      double forecast = trusting.lastForecast(i);
      if (wary != null) {
        forecast += doubt * (wary.lastForecast(i) - forecast);
      }
      shares[outlook.situation.geography.centers[centers[i]]] += forecast / NetScorer.CERTAIN;
    }
  }

  static double sum(int[] forecasts) {
    int all = 0;
    for (int forecast : forecasts) {
      all += forecast;
    }
    return all / (double) NetScorer.CERTAIN;
  }
}

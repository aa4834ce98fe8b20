package dev.diplomat.training.linear;

import dev.diplomat.rules.Season;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.value.Weights;
import dev.diplomat.training.linear.SelfPlay.Career;
import dev.diplomat.training.linear.SelfPlay.Step;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Fits the weights of the linear value on self-play.
 *
 * <p>It regresses a power's future centres on how a phase <em>changed</em> the features. The
 * features before the phase are in the regression too, but their weights are thrown away: they soak
 * up what merely goes with a good position, and leave what orders can do about it.
 */
public final class WeightFitter {
  /** How many examples it takes to outweigh a present weight. */
  private static final double INERTIA = 300;

  /** A year's centres count this much of the year's before. */
  private static final double PATIENCE = 0.75;

  /**
   * The lambda of TD(lambda): the trust in how a game went on, as against how it was expected to.
   */
  private static final double HINDSIGHT = 0.5;

  /** The last phases of a game that was cut short say too little of the future. */
  private static final int UNSURE_STEPS = 4;

  private static final int SWEEPS = 2;
  private static final double STEP = 0.5;

  /** Columns: the change in each feature, each feature before, and a constant. */
  private static final int COLUMNS = 2 * Weights.SIZE + 1;

  private WeightFitter() {}

  /** A new {@code weights.txt}, halfway from the library's weights to their fit on some games. */
  public static String refit(int games, int budget, long seed) {
    Weights present = Weights.FITTED;
    List<Career> careers =
        IntStream.range(0, games)
            .parallel()
            .mapToObj(game -> SelfPlay.play(present, budget, SplitMix64.mix(seed, game)))
            .flatMap(game -> SelfPlay.careers(present, game).stream())
            .toList();
    return stepTowards(present, fit(present, careers)).write();
  }

  /** The fit holds only near the play that it was made on, so a full step overshoots. */
  private static Weights stepTowards(Weights present, Weights fit) {
    Weights next = new Weights();
    for (Season season : Season.values()) {
      double step = season == Season.WINTER ? 0 : STEP;
      Arrays.setAll(
          next.of(season), i -> (1 - step) * present.of(season)[i] + step * fit.of(season)[i]);
    }
    return next;
  }

  private static Weights fit(Weights present, List<Career> careers) {
    Map<Season, double[]> models = new EnumMap<>(Season.class);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      Map<Season, RidgeRegression> regressions = new EnumMap<>(Season.class);
      for (Season season : Season.values()) {
        regressions.put(season, leaningOn(present.of(season)));
        models.putIfAbsent(season, new double[COLUMNS]);
      }
      for (Career career : careers) {
        learn(career, sweep == 0 ? 1 : HINDSIGHT, models, regressions);
      }
      regressions.forEach((season, regression) -> models.put(season, regression.solve()));
    }
    Weights fitted = new Weights();
    models.forEach(
        (season, model) -> System.arraycopy(model, 0, fitted.of(season), 0, Weights.SIZE));
    return fitted;
  }

  private static RidgeRegression leaningOn(double[] weights) {
    RidgeRegression regression = new RidgeRegression(COLUMNS);
    for (int column = 0; column < COLUMNS; column++) {
      double[] row = new double[COLUMNS];
      row[column] = 1;
      regression.add(
          row,
          column == COLUMNS - 1 ? 0 : weights[column % Weights.SIZE],
          column < Weights.SIZE ? INERTIA : 10);
    }
    return regression;
  }

  private static void learn(
      Career career,
      double hindsight,
      Map<Season, double[]> models,
      Map<Season, RidgeRegression> regressions) {
    double future = career.ending();
    for (int i = career.steps().size() - 1; i >= 0; i--) {
      Step step = career.steps().get(i);
      double[] model = Objects.requireNonNull(models.get(step.season));
      future =
          step.season == Season.FALL
              ? (1 - PATIENCE) * step.centersAfter + PATIENCE * future
              : future;
      double[] row = new double[COLUMNS];
      double expected = model[COLUMNS - 1];
      for (int feature = 0; feature < Weights.SIZE; feature++) {
        row[feature] = step.outcome[feature] - step.standing[feature];
        row[Weights.SIZE + feature] = step.standing[feature];
        expected += model[Weights.SIZE + feature] * step.standing[feature];
      }
      row[COLUMNS - 1] = 1;
      if (!career.cutShort() || i < career.steps().size() - UNSURE_STEPS) {
        Objects.requireNonNull(regressions.get(step.season)).add(row, future, 1);
      }
      future =
          step.season == Season.WINTER ? future : hindsight * future + (1 - hindsight) * expected;
    }
  }
}

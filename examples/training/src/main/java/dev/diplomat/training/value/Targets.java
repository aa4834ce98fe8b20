package dev.diplomat.training.value;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.net.NetLayout;
import dev.diplomat.search.internal.net.NetScorer;
import dev.diplomat.search.internal.net.PhaseInputs;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.training.games.PlayedGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns a game into examples, by TD(lambda). The target for a centre is the share of the future in
 * which the power owned it, with later years counting less.
 *
 * <p>Most of what happens in a game is luck: who guessed right. Where a game has other draws of a
 * phase's orders, the net's forecast for the outcome that came is taken out of the target, and its
 * average over those draws is put in. That leaves the same mean with far less noise.
 */
final class Targets {
  /** A year counts this much of the year before. */
  private static final float PATIENCE = 0.8f;

  /** Lambda: the trust in how the game went on, as against how it was expected to. */
  private static final float HINDSIGHT = 0.65f;

  private static final float HINDSIGHT_WITHOUT_LUCK = 0.8f;

  // After a win: what the winner gets of the centres that it lacks, and what the others keep.
  private static final float WINNERS_SHARE = 0.5f;
  private static final float LOSERS_SHARE = 0.3f;

  /** A movement or adjustment phase. */
  private static final class Step {
    final KernelState before;
    final Pacts pacts;

    /** The outcome as played, and then those of the other draws. */
    final List<KernelState> outcomes;

    /** The position once any retreats are made. */
    KernelState settled;

    Step(KernelState before, Pacts pacts, List<KernelState> outcomes) {
      this.pacts = pacts;
      this.before = before;
      this.outcomes = outcomes;
      settled = outcomes.get(0);
    }
  }

  private final ValueNet net;
  private final int[] centers;
  private final List<Step> steps = new ArrayList<>();
  private final List<Example> examples = new ArrayList<>();

  private Targets(ValueNet net) {
    this.net = net;
    centers = net.layout.geography.centers;
  }

  static List<Example> of(Board board, ValueNet net, PlayedGame game) {
    Targets targets = new Targets(net);
    targets.replay(board, game);
    for (int power = 0; power < board.powers().size() && !targets.steps.isEmpty(); power++) {
      if ((game.unskilled() >> power & 1) == 0) {
        targets.lookBack(power);
      }
    }
    return targets.examples;
  }

  private void replay(Board board, PlayedGame game) {
    Kernel kernel = new Kernel(board);
    KernelState state = KernelState.of(board.start());
    for (PlayedGame.Step played : game.phases()) {
      List<KernelState> outcomes = new ArrayList<>();
      for (int[] orders : played.draws()) {
        KernelState outcome = KernelState.of(board.start());
        kernel.adjudicate(state, orders, orders.length, outcome);
        outcomes.add(outcome);
      }
      if (state.kind() != Phase.Kind.RETREAT) {
        steps.add(new Step(state, played.pacts(), outcomes));
      } else if (!steps.isEmpty()) {
        steps.get(steps.size() - 1).settled = outcomes.get(0);
      }
      state = outcomes.get(0);
    }
  }

  /** Goes through the game backwards, keeping in {@code future} what follows each step. */
  private void lookBack(int power) {
    KernelState end = steps.get(steps.size() - 1).settled;
    boolean cutShort = end.winner() == KernelState.NONE && end.centerCount(power) > 0;
    float[] future = ending(end, power);
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      for (int center = 0;
          step.before.season() == Season.FALL && center < future.length;
          center++) {
        float owned = step.settled.owner(centers[center]) == power ? 1 : 0;
        future[center] = (1 - PATIENCE) * owned + PATIENCE * future[center];
      }
      learnFrom(step, power, future, cutShort && i == steps.size() - 1);
    }
  }

  private float[] ending(KernelState end, int power) {
    float[] shares = new float[centers.length];
    boolean won = end.winner() == power;
    boolean lost = !won && end.winner() != KernelState.NONE;
    for (int center = 0; center < shares.length; center++) {
      boolean owned = end.owner(centers[center]) == power;
      shares[center] = owned ? (lost ? LOSERS_SHARE : 1) : (won ? WINNERS_SHARE : 0);
    }
    return shares;
  }

  /** Where nothing is known of what came after, the net's own forecast stands in. */
  private void learnFrom(Step step, int power, float[] future, boolean isLastKnown) {
    PhaseInputs phase = new PhaseInputs(net.layout, step.before, power, step.pacts);
    if (phase.centers.length == 0) {
      return;
    }
    NetScorer scorer = new NetScorer(net, phase, step.outcomes.size());
    float[] played = averageForecast(scorer, step.outcomes.subList(0, 1));
    int[][] inputs = new int[played.length][];
    Arrays.setAll(inputs, scorer.inputs()::inputsOf);
    Example example = new Example(NetLayout.number(phase.season), inputs);
    int draws = step.outcomes.size();
    float[] expected =
        draws > 1 ? averageForecast(scorer, step.outcomes.subList(1, draws)) : played;
    float hindsight = isLastKnown ? 0 : draws > 1 ? HINDSIGHT_WITHOUT_LUCK : HINDSIGHT;
    for (int i = 0; i < played.length; i++) {
      int center = phase.centers[i];
      example.targets[i] = future[center];
      future[center] = expected[i] + hindsight * (future[center] - played[i]);
    }
    if (!isLastKnown) {
      examples.add(example);
    }
  }

  private static float[] averageForecast(NetScorer scorer, List<KernelState> outcomes) {
    float[] average = {};
    for (KernelState outcome : outcomes) {
      int[] forecasts = scorer.forecast(outcome);
      average = average.length == 0 ? new float[forecasts.length] : average;
      for (int i = 0; i < forecasts.length; i++) {
        average[i] += forecasts[i] / ((float) NetScorer.CERTAIN * outcomes.size());
      }
    }
    return average;
  }
}

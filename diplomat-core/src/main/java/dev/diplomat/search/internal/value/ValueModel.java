package dev.diplomat.search.internal.value;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.net.NetScorer;
import dev.diplomat.search.internal.net.PhaseInputs;
import dev.diplomat.search.internal.net.ShippedNet;
import dev.diplomat.search.internal.net.ValueNet;
import java.util.Optional;

/**
 * One of the library's own values: a net where it has one for the board, and else the linear value.
 * A search that is given one as its evaluation also tells it whom the power spares and trusts, and
 * remembers the values of outcomes.
 */
public final class ValueModel implements Evaluation {
  public static final ValueModel LINEAR = new ValueModel(Weights.FITTED);

  public static final ValueModel STANDARD = new ValueModel(Weights.FITTED, ShippedNet::forBoard);

  /** How many outcomes a scorer is laid out for when no search tells it. */
  private static final int USUAL_OUTCOMES = 500;

  /** As a share of the units with which a game starts. */
  private static final double FEWEST_UNITS = 0.7;

  private interface Nets {
    Optional<ValueNet> find(Board board, boolean withFriends);
  }

  final Weights weights;
  private final Nets nets;

  /** The linear value alone. */
  public ValueModel(Weights weights) {
    this(weights, (board, withFriends) -> Optional.empty());
  }

  private ValueModel(Weights weights, Nets nets) {
    this.weights = weights;
    this.nets = nets;
  }

  /** A value that refuses any board but the net's. */
  public static ValueModel of(ValueNet net) {
    return new ValueModel(
        Weights.FITTED, (board, withFriends) -> Optional.of(net.checkedFor(board)));
  }

  @Override
  public Scorer prepare(Position position, Power power) {
    Situation situation = new Situation(position);
    return Outlook.neutral(situation, this, situation.index.number(power)).scorer(USUAL_OUTCOMES);
  }

  /** The centres that a power gains, by the net, from peace with a partner; 0 without a net. */
  public double worthOfPeace(Position position, Pacts others, int power, int partner) {
    KernelState state = KernelState.of(position);
    return netFor(position, true).stream()
        .mapToDouble(
            net ->
                centers(net, state, power, others.withPeace(power, partner, true))
                    - centers(net, state, power, others.withPeace(power, partner, false)))
        .sum();
  }

  private static double centers(ValueNet net, KernelState state, int power, Pacts pacts) {
    return LearnedValue.sum(
        new NetScorer(net, new PhaseInputs(net.layout, state, power, pacts), 1).forecast(state));
  }

  /** The same value without any net. */
  public ValueModel plain() {
    return new ValueModel(weights);
  }

  /**
   * None on a board far emptier than in any game, as in a study: a net has seen nothing like it.
   */
  Optional<ValueNet> netFor(Position position, boolean withFriends) {
    int atStart = position.board().start().units().size();
    return nets.find(position.board(), withFriends)
        .filter(net -> position.units().size() >= FEWEST_UNITS * atStart);
  }
}

package dev.diplomat.search.internal.value;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Situation;

/**
 * The library's own value, with some weights. A search that is given one as its evaluation also
 * tells it whom the power spares and trusts, and remembers the values of outcomes.
 */
public final class ValueModel implements Evaluation {
  public static final ValueModel STANDARD = new ValueModel(Weights.FITTED);

  final Weights weights;

  public ValueModel(Weights weights) {
    this.weights = weights;
  }

  @Override
  public Scorer prepare(Position position, Power power) {
    Situation situation = new Situation(position);
    return new PositionValue(Outlook.neutral(situation, weights, situation.index.number(power)));
  }
}

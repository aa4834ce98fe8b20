package dev.diplomat.search;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.search.internal.value.ValueModel;
import java.io.IOException;
import java.io.InputStream;

/**
 * Says how good the outcome of a phase is for a power. A search climbs on it, for the searching
 * power and for the opponents that it imagines.
 *
 * <pre>{@code
 * Evaluation keepUnits = (position, power) -> {
 *   int me = position.board().index().number(power);
 *   return outcome -> outcome.unitCount(me);
 * };
 * }</pre>
 */
@FunctionalInterface
public interface Evaluation {
  /**
   * Prepares to value the outcomes of one phase. Each scorer is used by one thread at a time, but a
   * search that has an executor may call this method from several.
   *
   * @param position the position in which orders are being chosen
   * @param power the power for which outcomes are valued
   */
  Scorer prepare(Position position, Power power);

  /** The value that searches use by default. Its unit is one supply centre. */
  static Evaluation standard() {
    return ValueModel.STANDARD;
  }

  /**
   * A weighted sum of features that suits any board, in centres. It is weaker and quicker than a
   * learned value, and is what {@link #standard} gives where it has none.
   *
   * @since 1.2.0
   */
  static Evaluation linear() {
    return ValueModel.LINEAR;
  }

  /**
   * Reads a value that the training example has made for a board, and closes the stream. A search
   * that has it refuses any other board.
   *
   * @throws IOException if the stream holds no such value, or one for another board
   */
  static Evaluation trained(Board board, InputStream in) throws IOException {
    return ValueModel.of(ValueNet.read(board, in));
  }

  /** Values the outcomes of one phase for one power. It is called for every adjudication. */
  @FunctionalInterface
  interface Scorer {
    /**
     * The value, finite, and the higher the better. The outcome may be a retreat phase, in which
     * centres have not yet changed hands. It is reused: do not change it or keep it.
     */
    double value(KernelState outcome);
  }
}

package dev.diplomat.search;

import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thread's means to play a side's orders against a world, and to value the outcome. */
final class Simulator {
  final KernelState outcome;
  private final KernelState state;
  private final Kernel kernel;
  private final Evaluation.Scorer[] scorers;
  private int[] orders = new int[0];
  private int spent;

  Simulator(Goal goal, @Nullable Evaluation custom) {
    Position position = goal.situation.position;
    state = goal.situation.state;
    outcome = KernelState.of(position);
    kernel = new Kernel(position.board());
    scorers = new Evaluation.Scorer[goal.powers.size()];
    Arrays.setAll(scorers, member -> goal.scorer(member, custom));
  }

  /** Leaves the result in {@link #outcome}. */
  void play(int[] own, int[] world) {
    int count = own.length + world.length;
    if (orders.length < count) {
      orders = new int[count];
    }
    System.arraycopy(own, 0, orders, 0, own.length);
    System.arraycopy(world, 0, orders, own.length, world.length);
    kernel.adjudicate(state, orders, count, outcome);
    spent++;
  }

  double valueFor(int member) {
    return scorers[member].value(outcome);
  }

  /** Plays, and sums the values for all the side's powers. */
  double score(int[] own, int[] world) {
    play(own, world);
    double total = 0;
    for (Evaluation.Scorer scorer : scorers) {
      total += scorer.value(outcome);
    }
    return total;
  }

  int spent() {
    return spent;
  }
}

package dev.diplomat.search;

import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import org.jspecify.annotations.Nullable;

/** One thread's means to play a side's orders against a world, and to value the outcome. */
final class Simulator {
  final KernelState outcome;
  private final Position position;
  private final KernelState state;
  private final Kernel kernel;
  private final Evaluation.Scorer[] scorers;
  private int[] orders = new int[0];
  private int spent;

  /** {@code budget} is about how many adjudications it will make. */
  Simulator(Goal goal, @Nullable Evaluation custom, int budget) {
    position = goal.situation.position;
    state = goal.situation.state;
    outcome = KernelState.of(position);
    kernel = new Kernel(position.board());
    scorers = new Evaluation.Scorer[goal.powers.size()];
    for (int member = 0; member < scorers.length; member++) {
      Evaluation.Scorer scorer = goal.scorer(member, custom);
      // A user's scorer is promised a call for every adjudication.
      scorers[member] = custom == null ? new KnownValues(scorer, budget) : scorer;
    }
  }

  /** Prepares a world that many plans will meet. */
  FixedOrders fix(int[] world) {
    return kernel.fix(position, world, world.length);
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
    return totalValue();
  }

  double score(int[] own, FixedOrders world) {
    kernel.adjudicate(world, own, own.length, outcome);
    spent++;
    return totalValue();
  }

  private double totalValue() {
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

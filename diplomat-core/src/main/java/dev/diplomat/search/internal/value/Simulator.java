package dev.diplomat.search.internal.value;

import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Position;
import dev.diplomat.search.Evaluation;

/** One thread's means to play a side's orders against a world, and to value the outcome. */
public final class Simulator {
  public final KernelState outcome;
  private final Position position;
  private final KernelState state;
  private final Kernel kernel;
  private final Evaluation.Scorer[] scorers;
  private int[] orders = new int[0];
  private int spent;

  /** The position value of the side's first power. */
  private final Evaluation.Scorer firstValue;

  /** {@code budget} is about how many adjudications it will make; with 0 it remembers no values. */
  public Simulator(Goal goal, int budget) {
    position = goal.situation.position;
    state = goal.situation.state;
    outcome = KernelState.of(position);
    kernel = new Kernel(position.board());
    scorers = new Evaluation.Scorer[goal.powers.size()];
    firstValue = goal.positionValue(0, budget);
    for (int member = 0; member < scorers.length; member++) {
      Evaluation.Scorer scorer =
          goal.withHostility(member == 0 ? firstValue : goal.positionValue(member, budget));
      // A user's scorer is promised a call for every adjudication.
      scorers[member] = goal.custom == null && budget > 0 ? new ValueCache(scorer, budget) : scorer;
    }
  }

  /** Prepares a world that many plans will meet. */
  public FixedOrders fix(int[] world) {
    return kernel.fix(position, world, world.length);
  }

  /** Leaves the result in {@link #outcome}. */
  public void play(int[] own, int[] world) {
    int count = own.length + world.length;
    if (orders.length < count) {
      orders = new int[count];
    }
    System.arraycopy(own, 0, orders, 0, own.length);
    System.arraycopy(world, 0, orders, own.length, world.length);
    kernel.adjudicate(state, orders, count, outcome);
    spent++;
  }

  public double valueFor(int member) {
    return scorers[member].value(outcome);
  }

  /**
   * Adds, by province, the share of the future in which the side's first power will own each centre
   * after the outcome last valued. It needs a simulator that remembers no values.
   *
   * @return false if the value makes no such forecasts
   */
  public boolean addForecasts(double[] shares) {
    if (firstValue instanceof LearnedValue learned) {
      learned.addLastForecasts(shares);
      return true;
    }
    return false;
  }

  /** Plays, and sums the values for all the side's powers. */
  public double score(int[] own, int[] world) {
    play(own, world);
    return totalValue();
  }

  public double score(int[] own, FixedOrders world) {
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

  public int spent() {
    return spent;
  }
}

package dev.diplomat.search.internal.solve;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * What is left of the solver's budget. Its own counting is charged too, in steps, at a rate that
 * makes an adjudication's worth of it take about as long as one in a climb.
 */
final class Effort {
  private static final int STEPS_PER_ADJUDICATION = 32;

  /** Reading the clock costs a few steps. */
  private static final int STEPS_BETWEEN_LOOKS = 2_000;

  private final Kernel kernel;
  private final BooleanSupplier stop;
  private long steps;
  private long limit;
  private long nextLook;
  private boolean stopped;
  private int adjudications;

  Effort(Kernel kernel, int budget, BooleanSupplier stop) {
    this.kernel = kernel;
    this.stop = stop;
    limit = (long) budget * STEPS_PER_ADJUDICATION;
  }

  /** False once there is not enough left for one adjudication. */
  boolean remains() {
    if (steps >= nextLook) {
      nextLook = steps + STEPS_BETWEEN_LOOKS;
      stopped |= stop.getAsBoolean();
    }
    return !stopped && steps + STEPS_PER_ADJUDICATION <= limit;
  }

  void charge(int count) {
    steps += count;
  }

  /** Does nothing, and says so, if too little is left. */
  boolean adjudicate(KernelState state, int[] own, int[] others, KernelState next) {
    if (!remains()) {
      return false;
    }
    int[] orders = Ints.concat(own, others);
    kernel.adjudicate(state, orders, orders.length, next);
    steps += STEPS_PER_ADJUDICATION;
    adjudications++;
    return true;
  }

  /** Does some work on a share of what is left. */
  <T> T within(double share, Supplier<T> work) {
    long whole = limit;
    limit = steps + (long) (share * (whole - steps));
    T result = work.get();
    limit = whole;
    return result;
  }

  int adjudications() {
    return adjudications;
  }

  /** In adjudications, the counting included. */
  int used() {
    return (int) (steps / STEPS_PER_ADJUDICATION);
  }
}

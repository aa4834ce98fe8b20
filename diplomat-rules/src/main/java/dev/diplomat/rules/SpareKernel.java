package dev.diplomat.rules;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A board's kernel for the {@link Adjudicator} to borrow, since making one takes a quarter of a
 * call. A thread that finds it lent makes its own, so none waits, and none keeps anything.
 */
final class SpareKernel {
  private final AtomicReference<@Nullable Kernel> spare = new AtomicReference<>();

  Kernel borrow(Board board) {
    Kernel kernel = spare.getAndSet(null);
    return kernel == null ? new Kernel(board, false) : kernel;
  }

  void giveBack(Kernel kernel) {
    spare.setRelease(kernel);
  }
}

package dev.diplomat.rules;

import org.jspecify.annotations.Nullable;

/**
 * A position and some of its orders, which the {@link Kernel} has read once so as to play them with
 * many choices of the rest. A search fixes a guess at its opponents, and tries its own orders:
 *
 * <pre>{@code
 * FixedOrders guess = kernel.fix(position, theirs, theirs.length);
 * kernel.adjudicate(guess, mine, mine.length, next);
 * }</pre>
 *
 * <p>It is immutable, and any kernel for the board may use it, on any thread.
 *
 * @since 1.1.0
 */
public final class FixedOrders {
  final KernelState state;
  final int[] orders;

  /** Absent if nothing could be counted ahead. */
  final @Nullable TallySnapshot counted;

  FixedOrders(KernelState state, int[] orders, @Nullable TallySnapshot counted) {
    this.state = state;
    this.orders = orders;
    this.counted = counted;
  }
}

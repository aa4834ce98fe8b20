package dev.diplomat.rules;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A kernel, and a state for it to write, that the {@link Adjudicator} borrows from a board, since
 * making them takes longer than a call. A thread that finds them lent makes its own, so none waits,
 * and none keeps anything.
 */
final class Workspace {
  final Kernel kernel;
  final KernelState next;
  private final AtomicReference<@Nullable Workspace> home;

  private Workspace(Board board) {
    kernel = new Kernel(board, false);
    next = new KernelState(board, board.index(), board.index().size);
    home = board.spareWorkspace;
  }

  static Workspace borrow(Board board) {
    Workspace spare = board.spareWorkspace.getAndSet(null);
    return spare == null ? new Workspace(board) : spare;
  }

  /** Gives it back. Not to be called after a failure, which may leave it half written. */
  void giveBack() {
    home.setRelease(this);
  }
}

package dev.diplomat.search.internal.parallel;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks on the calling thread and, if there is one, on an executor. The tasks are
 * the same whoever runs them, which is why results do not depend on the number of threads.
 */
public final class SearchWorkers {
  /** A few tenths of a millisecond; none where it would keep the awaited thread from running. */
  private static final int MOST_SPINS = Runtime.getRuntime().availableProcessors() > 1 ? 8_000 : 0;

  private final Deadline deadline;
  private final @Nullable Executor executor;

  /** Weak, so that a forecast that is kept holds no results and no thread. */
  private volatile WeakReference<@Nullable Batch> latest = new WeakReference<>(null);

  public SearchWorkers(@Nullable Executor executor, Deadline deadline) {
    this.executor = executor;
    this.deadline = deadline;
  }

  /** Whether the calling thread should stop searching. */
  public boolean mustStop() {
    return Thread.currentThread().isInterrupted() || deadline.hasPassed();
  }

  /**
   * The results of tasks 0 to {@code count - 1}, in that sequence. Each is told when to stop early,
   * so that together they take at most {@code timeShare} of the time left.
   */
  public <T> List<T> run(
      int count, double timeShare, BiFunction<Integer, BooleanSupplier, T> task) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    runInSteps(count, 1, timeShare, (i, stop) -> results.set(i, task.apply(i, stop)));
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }

  /** As {@link #run}, for jobs of several steps. Those of one job are taken one after another. */
  public void runInSteps(
      int jobs, int stepsEach, double timeShare, BiConsumer<Integer, BooleanSupplier> step) {
    Batch batch = new Batch(jobs, stepsEach, deadline.share(timeShare), step);
    latest = new WeakReference<>(batch);
    recruit(jobs - 1, batch);
    batch.work();
    linger(batch::isDone);
    batch.await();
  }

  private void recruit(int helpers, Batch batch) {
    try {
      for (int i = 0; executor != null && i < helpers; i++) {
        executor.execute(() -> help(batch));
      }
    } catch (RejectedExecutionException full) {
      // The calling thread does whatever nobody else takes.
    }
  }

  /** Goes on to the next batch if it comes soon, unless the executor ran this on the caller. */
  private void help(Batch first) {
    for (Batch batch = first;
        batch != null && batch.work() && !batch.isOwn();
        batch = latest.get()) {
      Batch worked = batch;
      linger(() -> !worked.equals(latest.get()));
    }
  }

  /** Waking a thread takes longer than most of the gaps between two batches. */
  private static void linger(BooleanSupplier over) {
    for (int spin = 0; spin < MOST_SPINS && !over.getAsBoolean(); spin++) {
      Thread.onSpinWait();
    }
  }
}

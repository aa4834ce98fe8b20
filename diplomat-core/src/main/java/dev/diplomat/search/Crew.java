package dev.diplomat.search;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks on the calling thread and, if there is one, on an executor. The tasks are
 * the same whoever runs them, which is why results do not depend on the number of threads.
 */
final class Crew {
  final Situation situation;
  final @Nullable Evaluation evaluation;
  final Deadline deadline;
  private final @Nullable Executor executor;

  Crew(
      Situation situation,
      @Nullable Evaluation evaluation,
      @Nullable Executor executor,
      Deadline deadline) {
    this.situation = situation;
    this.evaluation = evaluation;
    this.executor = executor;
    this.deadline = deadline;
  }

  /** Whether the calling thread should stop searching. */
  boolean mustStop() {
    return Thread.currentThread().isInterrupted() || deadline.hasPassed();
  }

  /**
   * The results of tasks 0 to {@code count - 1}, in that sequence. Each is told when to stop early,
   * so that together they take at most {@code timeShare} of the time left.
   */
  <T> List<T> run(int count, double timeShare, BiFunction<Integer, BooleanSupplier, T> task) {
    Thread caller = Thread.currentThread();
    Deadline stage = deadline.share(timeShare);
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    AtomicInteger started = new AtomicInteger();
    AtomicInteger finished = new AtomicInteger();
    AtomicInteger workers = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runnable drain =
        () -> {
          workers.incrementAndGet();
          for (int i = started.getAndIncrement(); i < count; i = started.getAndIncrement()) {
            Deadline own = stage.share(Math.min(1, workers.get() / (double) (count - i)));
            try {
              results.set(i, task.apply(i, () -> caller.isInterrupted() || own.hasPassed()));
            } catch (RuntimeException | Error e) {
              failure.compareAndSet(null, e);
            } finally {
              if (finished.incrementAndGet() == count) {
                done.complete(true);
              }
            }
          }
        };
    recruit(count - 1, drain);
    drain.run();
    if (count > 0) {
      done.join();
    }
    if (failure.get() instanceof Error error) {
      throw error;
    } else if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }

  private void recruit(int helpers, Runnable drain) {
    try {
      for (int i = 0; executor != null && i < helpers; i++) {
        executor.execute(drain);
      }
    } catch (RejectedExecutionException full) {
      // The calling thread does whatever nobody else takes.
    }
  }
}

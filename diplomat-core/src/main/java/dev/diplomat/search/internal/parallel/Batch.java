package dev.diplomat.search.internal.parallel;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/**
 * Independent jobs, each of a number of steps, for any threads to work on. The jobs take turns, a
 * step at a time, so that long and short ones end together and no thread is left idle.
 */
final class Batch {
  private record Step(int job, int number) {}

  private final Thread caller = Thread.currentThread();
  private final Queue<Step> ready = new ConcurrentLinkedQueue<>();
  private final int stepsEach;
  private final Deadline deadline;
  private final BiConsumer<Integer, BooleanSupplier> step;
  private final AtomicInteger unstarted;
  private final AtomicInteger unfinished;
  private final AtomicInteger workers = new AtomicInteger();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();

  /** {@code step} is given the number of a job, and is told when to stop early. */
  Batch(int jobs, int stepsEach, Deadline deadline, BiConsumer<Integer, BooleanSupplier> step) {
    this.stepsEach = stepsEach;
    this.deadline = deadline;
    this.step = step;
    unstarted = new AtomicInteger(jobs * stepsEach);
    unfinished = new AtomicInteger(jobs);
    for (int job = 0; job < jobs; job++) {
      ready.add(new Step(job, 1));
    }
    if (jobs == 0) {
      done.complete(true);
    }
  }

  /** Takes steps until none is ready, and tells whether there was one. */
  boolean work() {
    workers.incrementAndGet();
    boolean worked = false;
    for (Step next = ready.poll(); next != null; next = ready.poll()) {
      worked = true;
      if (take(next) && next.number < stepsEach) {
        ready.add(new Step(next.job, next.number + 1));
      } else if (unfinished.decrementAndGet() == 0) {
        done.complete(true);
      }
    }
    workers.decrementAndGet();
    return worked;
  }

  private boolean take(Step next) {
    double share = workers.get() / (double) unstarted.getAndDecrement();
    Deadline own = deadline.share(Math.min(1, share));
    try {
      step.accept(next.job, () -> caller.isInterrupted() || own.hasPassed());
      return true;
    } catch (Throwable e) {
      failure.compareAndSet(null, e);
      return false;
    }
  }

  boolean isOwn() {
    return Thread.currentThread().equals(caller);
  }

  boolean isDone() {
    return done.isDone();
  }

  /** Waits for the steps that other threads have taken, and throws what the first to fail threw. */
  void await() {
    done.join();
    Throwable thrown = failure.get();
    if (thrown != null) {
      Batch.<RuntimeException>rethrow(thrown);
    }
  }

  /** An evaluation written in another language may throw a checked exception. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}

package dev.diplomat.internal.call;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one player's code on a daemon thread of its own, so that it cannot make its host late. Calls
 * run in the order in which they were made, and never overlap. The thread ends when it is idle, so
 * closing is optional.
 *
 * <pre>{@code
 * List<Order> orders = caller.ask("orders", () -> player.orders(turn), limit).await();
 * }</pre>
 *
 * <p>It is for one host thread, but any thread may {@link #close} it.
 */
public final class DeadlineCaller {
  /** How long an interrupted call has to end before the player counts as behind. */
  private static final long GRACE_NANOS = Duration.ofMillis(500).toNanos();

  private static final int IDLE_SECONDS = 1;

  /** A call that has been made. */
  public interface Call<T> {
    /**
     * Waits for the answer, until the limit that runs from when the call was made.
     *
     * @throws CallFailure if the code threw, or is late; then it is interrupted
     * @throws InterruptedException if the waiting thread is interrupted; the call goes on
     * @throws java.util.concurrent.CancellationException if the call was abandoned or closed
     */
    T await() throws InterruptedException;
  }

  private final ThreadPoolExecutor thread;
  private volatile @Nullable Future<?> question;

  /** Done once the player has worked off the calls that nobody waits for any more. */
  private @Nullable Future<?> backlog;

  private long graceEnd;

  /** A caller whose thread has this name. */
  public DeadlineCaller(String threadName) {
    thread =
        new ThreadPoolExecutor(
            1,
            1,
            IDLE_SECONDS,
            SECONDS,
            new LinkedBlockingQueue<>(),
            task -> {
              Thread daemon = new Thread(task, threadName);
              daemon.setDaemon(true);
              return daemon;
            });
    thread.allowCoreThreadTimeOut(true);
  }

  /** Puts a question, which {@link #abandon} and {@link #close} cancel. */
  public <T> Call<T> ask(String method, Supplier<T> code, Optional<Duration> limit) {
    FutureTask<T> task = new FutureTask<>(code::get);
    question = task;
    return submit(method, task, limit);
  }

  /** Gives news that the host waits for. An interrupt of the host does not cancel it. */
  public Call<Boolean> tell(String method, Runnable news, Optional<Duration> limit) {
    return submit(method, new FutureTask<>(news, true), limit);
  }

  /** Gives news without waiting. A failure is reported on the player's thread. */
  public void tellLater(String method, Runnable news, Consumer<CallFailure> onFailure) {
    thread.execute(
        () -> {
          try {
            news.run();
          } catch (Throwable e) {
            onFailure.accept(CallFailure.threw(method, e));
          }
        });
    if (backlog != null) {
      backlog = thread.submit(() -> {});
    }
  }

  /** Interrupts the last question, unless it has been answered. */
  public void abandon() {
    Future<?> last = question;
    if (last != null) {
      giveUp(last);
    }
  }

  /** Whether a call that was given up still runs, after waiting up to half a second for its end. */
  public boolean isBehind() {
    if (backlog == null) {
      return false;
    }
    try {
      backlog.get(graceEnd - System.nanoTime(), NANOSECONDS);
      backlog = null;
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return true;
    }
  }

  /**
   * Interrupts the player and cancels the last question. A later call gets a {@link
   * java.util.concurrent.RejectedExecutionException}.
   */
  public void close() {
    thread.shutdownNow();
    Future<?> last = question;
    if (last != null) {
      last.cancel(true);
    }
  }

  private void giveUp(Future<?> task) {
    if (task.cancel(true) && !thread.isShutdown()) {
      backlog = thread.submit(() -> {});
      graceEnd = System.nanoTime() + GRACE_NANOS;
    }
  }

  private <T> Call<T> submit(String method, FutureTask<T> task, Optional<Duration> limit) {
    long start = System.nanoTime();
    thread.execute(task);
    return () -> {
      try {
        return limit.isEmpty()
            ? task.get()
            : task.get(limit.get().toNanos() - (System.nanoTime() - start), NANOSECONDS);
      } catch (TimeoutException e) {
        giveUp(task);
        throw CallFailure.late(method, limit.orElseThrow().toMillis());
      } catch (ExecutionException e) {
        throw CallFailure.threw(method, Objects.requireNonNullElse(e.getCause(), e));
      }
    };
  }
}

package dev.diplomat.table;

import static dev.diplomat.record.Incident.Kind.LATE;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.diplomat.player.Player;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One seated player, called on the host's thread or on one of its own. Calls never overlap. */
final class Chair {
  /** How long an interrupted player has to get out of its call before it misses the next. */
  private static final long GRACE_NANOS = Duration.ofMillis(500).toNanos();

  private static final int IDLE_SECONDS = 1;
  private static final int MAX_CAUSES = 10;

  /** A call that has been made. */
  interface Call<T> {
    /**
     * Waits for the answer.
     *
     * @throws Misconduct if there is none that will do
     * @throws CancellationException if the host's thread is interrupted
     */
    T await();
  }

  final Power power;
  private final Player player;
  private final @Nullable ThreadPoolExecutor thread;

  /** The last question put, until it is answered. */
  private @Nullable Future<?> question;

  /** Done once the player has worked off the calls that the table no longer waits for. */
  private @Nullable Future<?> backlog;

  private long graceEnd;

  Chair(Power power, Player player, boolean ownThread) {
    this.power = power;
    this.player = player;
    this.thread = ownThread ? newThread(power) : null;
  }

  /** The thread ends when it is idle, so a table needs no closing. */
  private static ThreadPoolExecutor newThread(Power power) {
    ThreadPoolExecutor executor =
        new ThreadPoolExecutor(
            1,
            1,
            IDLE_SECONDS,
            SECONDS,
            new LinkedBlockingQueue<>(),
            task -> {
              Thread daemon = new Thread(task, "diplomat-" + power);
              daemon.setDaemon(true);
              return daemon;
            });
    executor.allowCoreThreadTimeOut(true);
    return executor;
  }

  static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the game was interrupted");
    }
  }

  /** Puts a question, which is dropped if the player is still busy with an old one. */
  <T> Call<T> ask(String method, Function<Player, T> code, Optional<Duration> limit) {
    if (thread == null) {
      return () -> {
        checkInterrupt();
        return callHere(code, true);
      };
    }
    if (isBehind()) {
      return () -> {
        throw new Misconduct(
            LATE, "was still busy with an earlier call when " + method + " was due");
      };
    }
    FutureTask<T> task = new FutureTask<>(() -> code.apply(player));
    question = task;
    return submit(thread, method, task, limit);
  }

  /** Gives news. A player that is busy gets it when it is free, and the table does not wait. */
  Call<Boolean> tell(String method, Function<Player, Boolean> code, Optional<Duration> limit) {
    if (thread == null) {
      return () -> callHere(code, false);
    }
    boolean behind = isBehind();
    Call<Boolean> call = submit(thread, method, new FutureTask<>(() -> code.apply(player)), limit);
    if (behind) {
      backlog = thread.submit(() -> {});
      return () -> false;
    }
    return call;
  }

  /** Interrupts the question that is under way, if there is one. */
  void abandon() {
    if (question != null) {
      giveUp(question);
    }
  }

  private void giveUp(Future<?> task) {
    if (task.cancel(true) && thread != null) {
      backlog = thread.submit(() -> {});
      graceEnd = System.nanoTime() + GRACE_NANOS;
    }
  }

  private boolean isBehind() {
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

  private <T> Call<T> submit(
      ThreadPoolExecutor executor, String method, FutureTask<T> task, Optional<Duration> limit) {
    long start = System.nanoTime();
    executor.execute(task);
    return () -> {
      try {
        return limit.isEmpty()
            ? task.get()
            : task.get(limit.get().toNanos() - (System.nanoTime() - start), NANOSECONDS);
      } catch (TimeoutException e) {
        giveUp(task);
        throw new Misconduct(
            LATE, method + " did not return within " + limit.orElseThrow().toMillis() + " ms");
      } catch (ExecutionException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        throw cause instanceof Misconduct misconduct ? misconduct : Misconduct.threw(method, cause);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the game was interrupted");
      }
    };
  }

  /** On the host's thread, a player that is cut short by an interrupt has done no wrong. */
  private <T> T callHere(Function<Player, T> code, boolean stopsIfInterrupted) {
    try {
      return code.apply(player);
    } catch (Misconduct e) {
      if (swallowedInterrupt(e)) {
        Thread.currentThread().interrupt();
      }
      throw e;
    } finally {
      if (stopsIfInterrupted) {
        checkInterrupt();
      }
    }
  }

  private static boolean swallowedInterrupt(Misconduct misconduct) {
    Throwable cause = misconduct.getCause();
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
      if (cause instanceof InterruptedException) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }
}

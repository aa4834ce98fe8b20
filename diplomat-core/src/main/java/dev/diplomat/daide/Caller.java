package dev.diplomat.daide;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.diplomat.player.Player;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls a client's player on a thread of its own, so that it cannot make the client late. */
final class Caller {
  private static final Logger LOG = LoggerFactory.getLogger(DaideClient.class);

  private final Player player;
  private final Consumer<String> notices;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(task -> Link.daemon("player", task));
  private volatile Future<?> question = CompletableFuture.completedFuture(true);

  Caller(Player player, Consumer<String> notices) {
    this.player = player;
    this.notices = notices;
  }

  /** The answer, unless the player throws or is late; then it is reported, and interrupted. */
  <T> Optional<T> ask(String method, Function<Player, T> code, Optional<Moment> limit)
      throws InterruptedException {
    FutureTask<T> task = new FutureTask<>(() -> code.apply(player));
    question = task;
    try {
      thread.execute(task);
      return Optional.of(
          limit.isEmpty() ? task.get() : task.get(limit.get().left().toNanos(), NANOSECONDS));
    } catch (TimeoutException e) {
      notices.accept("The player did not return from " + method + " in time");
    } catch (ExecutionException e) {
      report(method, e.getCause() == null ? e : e.getCause());
    } finally {
      task.cancel(true);
    }
    return Optional.empty();
  }

  /** Gives news, without waiting. */
  void tell(String method, Consumer<Player> news) {
    thread.execute(
        () -> {
          try {
            news.accept(player);
          } catch (RuntimeException | Error e) {
            report(method, e);
          }
        });
  }

  private void report(String method, Throwable thrown) {
    notices.accept("The player failed in " + method + ": " + Expr.shown(thrown.toString()));
    LOG.debug("Where the player threw", thrown);
  }

  /** Any thread may call this. A call that is under way, or comes later, then throws. */
  void close() {
    thread.shutdownNow();
    question.cancel(true);
  }
}

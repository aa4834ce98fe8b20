package dev.diplomat.table.internal;

import static dev.diplomat.record.Incident.Kind.LATE;

import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.internal.call.DeadlineCaller;
import dev.diplomat.player.Player;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One player, called on the host's thread or on one of its own.
 *
 * <p>A call gives a supplier that waits for the answer. That throws {@link Misconduct} if there is
 * none that will do, and {@link CancellationException} if the host's thread is interrupted.
 */
public final class SeatedPlayer {
  private static final int MAX_CAUSES = 10;

  final Power power;
  private final Player player;
  private final @Nullable DeadlineCaller caller;

  /** Seats a player. Only one with a thread of its own can be held to a limit. */
  public SeatedPlayer(Power power, Player player, boolean ownThread) {
    this.power = power;
    this.player = player;
    this.caller = ownThread ? new DeadlineCaller("diplomat-" + power) : null;
  }

  /** Stops the game if the host's thread is interrupted. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the game was interrupted");
    }
  }

  /** Puts a question, which is dropped if the player is still busy with an old one. */
  public <T> Supplier<T> ask(String method, Function<Player, T> code, Optional<Duration> limit) {
    if (caller == null) {
      return () -> {
        checkInterrupt();
        try {
          return callHere(code);
        } finally {
          // A player that is cut short by the host has done no wrong.
          checkInterrupt();
        }
      };
    }
    if (caller.isBehind()) {
      return () -> {
        throw new Misconduct(
            LATE, "was still busy with an earlier call when " + method + " was due");
      };
    }
    return answerOf(caller.ask(method, () -> code.apply(player), limit));
  }

  /** Gives news. A player that is busy gets it when it is free, and the table does not wait. */
  Supplier<Boolean> tell(String method, Consumer<Player> news, Optional<Duration> limit) {
    Runnable code = () -> news.accept(player);
    if (caller == null) {
      return () -> callHere(unused -> Answers.tell(method, code));
    }
    if (caller.isBehind()) {
      caller.tellLater(method, code, failure -> Log.TABLE.debug("{} failed", power, failure));
      return () -> false;
    }
    return answerOf(caller.tell(method, code, limit));
  }

  /** Interrupts the question that is under way, if there is one. */
  public void abandon() {
    if (caller != null) {
      caller.abandon();
    }
  }

  void awaitAbandoned() {
    if (caller != null) {
      caller.isBehind();
    }
  }

  private static <T> Supplier<T> answerOf(DeadlineCaller.Call<T> call) {
    return () -> {
      try {
        return call.await();
      } catch (CallFailure e) {
        throw Misconduct.of(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the game was interrupted");
      }
    };
  }

  private <T> T callHere(Function<Player, T> code) {
    try {
      return code.apply(player);
    } catch (Misconduct e) {
      Throwable cause = e.getCause();
      for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
        if (isInterruptOfHost(cause)) {
          Thread.currentThread().interrupt();
        }
        cause = cause.getCause();
      }
      throw e;
    }
  }

  /**
   * A blocking call of the JDK clears the flag as it throws, so the host's interrupt would be lost.
   * An exception that the player made itself, or got on another thread, is only its own failure.
   */
  private static boolean isInterruptOfHost(Throwable thrown) {
    if (!(thrown instanceof InterruptedException)) {
      return false;
    }
    StackTraceElement[] stack = thrown.getStackTrace();
    return stack.length > 0
        && stack[0].getClassName().startsWith("java.")
        && Arrays.stream(stack)
            .anyMatch(frame -> frame.getClassName().equals(SeatedPlayer.class.getName()));
  }
}

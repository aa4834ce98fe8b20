package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.Moment;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The time left in a server's phase. It can be stopped. Guarded by the game's lock. */
final class PhaseClock {
  /** Null while the clock is stopped, or if the phase has no limit. */
  private @Nullable Moment deadline;

  private boolean stopped;
  private Duration leftAtLastTick = Duration.ZERO;

  void start(Optional<Duration> limit) {
    deadline = limit.map(Moment.now()::plus).orElse(null);
    leftAtLastTick = limit.orElse(Duration.ZERO);
    stopped = false;
  }

  /** The TME message, if the clock is running. */
  Optional<String> timeLeft() {
    return Optional.ofNullable(deadline).map(end -> message(end.left()));
  }

  boolean hasRunOut() {
    return deadline != null && deadline.hasCome();
  }

  /** Whether the time for a reminder has passed in this phase, so that no tick will bring it. */
  boolean isPast(int seconds) {
    return Duration.ofSeconds(seconds).compareTo(leftAtLastTick) >= 0;
  }

  /** Sends the reminders whose time has come since the last tick. */
  void tick(List<Client> clients) {
    if (deadline == null) {
      return;
    }
    Duration left = deadline.left();
    for (Client client : clients) {
      for (int seconds : client.reminders.descendingSet()) {
        if (left.compareTo(Duration.ofSeconds(seconds)) <= 0 && !isPast(seconds)) {
          client.send("TME (" + seconds + ")");
        }
      }
    }
    leftAtLastTick = left;
  }

  /** Stops or restarts the clock, and gives the message that says so if that is a change. */
  Optional<String> setStopped(boolean stop) {
    if (stop && deadline != null && !deadline.hasCome()) {
      leftAtLastTick = deadline.left();
      deadline = null;
      stopped = true;
      return Optional.of("NOT (" + message(leftAtLastTick) + ")");
    } else if (!stop && stopped) {
      start(Optional.of(leftAtLastTick));
      return timeLeft();
    }
    return Optional.empty();
  }

  boolean isStopped() {
    return stopped;
  }

  private static String message(Duration left) {
    return "TME (" + left.plusMillis(500).toSeconds() + ")";
  }
}

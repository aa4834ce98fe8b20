package dev.diplomat.daide.internal.client;

import static java.util.Objects.requireNonNull;

import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.internal.call.DeadlineCaller;
import dev.diplomat.language.Voice;
import dev.diplomat.player.Player;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls a client's player under a deadline, and turns its failures into notices. */
final class PlayerCalls {
  private static final Logger LOG = LoggerFactory.getLogger(PlayerCalls.class);

  private final Player player;
  private final Consumer<String> notices;
  private final DeadlineCaller caller = new DeadlineCaller("daide-player");

  PlayerCalls(Player player, Consumer<String> notices) {
    this.player = player;
    this.notices = notices;
  }

  /** The answer, unless the player throws or is late; then it is reported, and interrupted. */
  <T> Optional<T> ask(String method, Function<Player, T> code, Optional<Moment> limit)
      throws InterruptedException {
    try {
      return Optional.of(
          caller.ask(method, () -> code.apply(player), limit.map(Moment::left)).await());
    } catch (CallFailure e) {
      report(method, e);
      return Optional.empty();
    }
  }

  /** The player's voice; a plain one if it fails to name a tone. */
  Voice voice(long seed) {
    try {
      Optional<Moment> limit = Optional.of(Moment.now().plus(Duration.ofSeconds(1)));
      return Voice.standard(
          ask("tone", it -> requireNonNull(it.tone()), limit).orElse(Voice.Tone.PLAIN), seed);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Voice.standard();
    }
  }

  /** Gives news, without waiting. */
  void tell(String method, Consumer<Player> news) {
    caller.tellLater(method, () -> news.accept(player), failure -> report(method, failure));
  }

  private void report(String method, CallFailure failure) {
    notices.accept(
        failure.isLate()
            ? "The player did not return from " + method + " in time"
            : "The player's " + WireText.shown(String.valueOf(failure.getMessage())));
    LOG.debug("The player failed", failure);
  }

  /** Any thread may call this. A call that is under way, or comes later, then throws. */
  void close() {
    caller.close();
  }
}

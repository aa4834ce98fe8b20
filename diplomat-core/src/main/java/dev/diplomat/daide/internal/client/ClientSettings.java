package dev.diplomat.daide.internal.client;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.daide.internal.wire.Endpoint;
import dev.diplomat.player.PlayerFactory;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.immutables.value.Value;

/** What a client's builder was told. */
@Value.Immutable
public abstract class ClientSettings {
  public abstract PlayerFactory factory();

  public abstract Consumer<String> notices();

  /** Of the player's seat; without one, a random seed. */
  public abstract OptionalLong seed();

  @Value.Default
  public Endpoint server() {
    return Endpoint.DEFAULT;
  }

  /** How long to wait for answers to press. */
  @Value.Default
  public Duration patience() {
    return Duration.ofSeconds(1);
  }

  @Value.Check
  void check() {
    checkArgument(
        !patience().isNegative() && patience().compareTo(Duration.ofDays(1)) <= 0,
        "patience is from 0 to 24 hours, not %s",
        patience());
  }

  void notice(String text) {
    notices().accept(text);
  }
}

package dev.diplomat.daide.internal.server;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.daide.internal.wire.Endpoint;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.immutables.value.Value;

/** What a server's builder was told. */
@Value.Immutable
public abstract class ServerSettings {
  public abstract Set<Power> remote();

  public abstract Consumer<String> notices();

  /** A kind of phase without a time limit is not in the map. */
  public abstract Map<Phase.Kind, Duration> deadlines();

  @Value.Default
  public Endpoint endpoint() {
    return Endpoint.DEFAULT;
  }

  @Value.Default
  public int level() {
    return 20;
  }

  @Value.Default
  public Limits limits() {
    return Limits.DEFAULTS;
  }

  /** DAIDE's PDA. */
  @Value.Default
  public boolean partialDraws() {
    return false;
  }

  /** DAIDE's DSD. */
  @Value.Default
  public boolean stopsClock() {
    return false;
  }

  public Optional<Duration> deadline(Phase.Kind kind) {
    return Optional.ofNullable(deadlines().get(kind));
  }

  /** With a time limit for one kind of phase; zero lifts it. */
  public ImmutableServerSettings withDeadline(Phase.Kind kind, Duration limit) {
    checkArgument(
        !limit.isNegative() && limit.toNanosPart() == 0 && limit.toSeconds() <= Keywords.MAX_NUMBER,
        "a DAIDE deadline is from 0 to " + Keywords.MAX_NUMBER + " whole seconds, not %s",
        limit.toMillis() / 1000.0);
    Map<Phase.Kind, Duration> all = new EnumMap<>(Phase.Kind.class);
    all.putAll(deadlines());
    all.put(kind, limit);
    all.values().removeIf(Duration::isZero);
    return ImmutableServerSettings.copyOf(this).withDeadlines(all);
  }

  void notice(String text) {
    notices().accept(text);
  }
}

package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.settings.Settings;
import dev.diplomat.agent.internal.terms.PressLimits;
import dev.diplomat.player.Turn;
import dev.diplomat.search.Search;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What stays the same through one call of a Diplomat.
 *
 * @param press what may be written in this call
 */
public record CallSetting(Settings settings, long seed, Turn turn, PressLimits press) {
  /** A search that ends by the time limit, and within a part of what is left of the turn's time. */
  Search timed(Search.Builder search, int divisor) {
    Optional<Duration> beforeDeadline =
        turn.deadline().map(end -> Duration.between(Instant.now(), end).dividedBy(divisor));
    Stream.concat(settings.timeLimit().stream(), beforeDeadline.stream())
        .min(Duration::compareTo)
        .ifPresent(limit -> search.timeLimit(limit.isNegative() ? Duration.ZERO : limit));
    return search.build();
  }
}

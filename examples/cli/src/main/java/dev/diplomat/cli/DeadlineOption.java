package dev.diplomat.cli;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The time that a player has for each call, which a subcommand mixes in. */
final class DeadlineOption {
  @Option(
      names = "--deadline",
      paramLabel = "SECONDS",
      description =
          "For each call to a player; 0 for none. Default: 30 with custom players, else none.")
  private @Nullable Double seconds;

  /** What the user gave, if anything. */
  Optional<Duration> chosen() {
    if (seconds != null && !(seconds >= 0)) {
      throw new IllegalArgumentException("--deadline must be 0 or more seconds, not " + seconds);
    }
    return Optional.ofNullable(seconds).map(it -> Duration.ofMillis((long) Math.ceil(it * 1000)));
  }
}

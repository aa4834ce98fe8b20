package dev.diplomat.daide;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a server's builder was told. A kind of phase without a time limit is not in the map. */
record ServerSettings(
    List<Power> remote,
    int level,
    Map<Phase.Kind, Duration> deadlines,
    Limits limits,
    Consumer<String> notices) {

  Optional<Duration> deadline(Phase.Kind kind) {
    return Optional.ofNullable(deadlines.get(kind));
  }

  void notice(String text) {
    notices.accept(text);
  }
}

package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads from a game's record what its Diplomats thought. */
final class Watched {
  /** As a profit prints: {@code +0.50 (from -0.25 to +1.50)}. */
  private static final Pattern RANGE = Pattern.compile("from (\\S+) to (\\S+)\\)");

  private Watched() {}

  /** The maximum less the minimum profit of each movement strategy that a power chose. */
  static List<Double> spreads(GameRecord game, Power power) {
    return game.phases().stream()
        .filter(phase -> phase.phase().isMovement())
        .flatMap(phase -> spread(phase, power).stream())
        .toList();
  }

  private static Optional<Double> spread(PhaseRecord phase, Power power) {
    Matcher range = RANGE.matcher(phase.notes(power).getOrDefault("profit", ""));
    return range.find()
        ? Optional.of(Double.parseDouble(range.group(2)) - Double.parseDouble(range.group(1)))
        : Optional.empty();
  }

  /** The Diplomat of a power as it was when the game stopped; empty if the game has ended. */
  static Optional<Diplomat> atTheEnd(GameRecord game, Power power) {
    return Optional.ofNullable(game.states().get(power))
        .map(
            state -> {
              Diplomat diplomat = Diplomat.builder().build();
              diplomat.restoreState(state);
              return diplomat;
            });
  }
}

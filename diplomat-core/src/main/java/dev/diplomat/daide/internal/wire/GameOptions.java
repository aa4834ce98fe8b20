package dev.diplomat.daide.internal.wire;

import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Phase;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The options of a game, as HLO gives them. Those that we do not know are passed over. */
public final class GameOptions {
  private static final int HIGHEST_LEVEL = 8000;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final boolean partialDraws;

  public GameOptions(Expr options) {
    partialDraws = options.leaves().anyMatch(word -> word.text().equals("PDA"));
    for (Expr option : options.from(0)) {
      if (option.size() > 1 && option.get(1).toString().matches("[0-9]+")) {
        numbers.put(option.head(), option.get(1).number());
      }
    }
  }

  public static String optionOf(Phase.Kind kind) {
    return switch (kind) {
      case MOVEMENT -> "MTL";
      case RETREAT -> "RTL";
      case ADJUSTMENT -> "BTL";
    };
  }

  public int level() {
    return Math.min(numbers.getOrDefault("LVL", 0), HIGHEST_LEVEL);
  }

  public boolean allowsPartialDraws() {
    return partialDraws;
  }

  public PressLevel press() {
    return PressLevel.daide(level());
  }

  public Optional<Duration> limit(Phase.Kind kind) {
    return Optional.of(seconds(optionOf(kind))).filter(limit -> !limit.isZero());
  }

  /** How long before a deadline press must stop. */
  public Duration silence() {
    return seconds("PTL");
  }

  private Duration seconds(String option) {
    return Duration.ofSeconds(numbers.getOrDefault(option, 0));
  }
}

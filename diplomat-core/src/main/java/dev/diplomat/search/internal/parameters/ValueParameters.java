package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** The numbers of the position value that are not fitted. */
public interface ValueParameters {
  @Value.Default
  @Tunable(min = 0, max = 40, meaning = "In centres: what a win adds, and a loss takes")
  default double soloValue() {
    return 8;
  }

  @Value.Default
  @Tunable(min = 0, max = 2, meaning = "A threatened centre's pull; a foreign one's is 1")
  default double threatenedPull() {
    return 0.5;
  }
}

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
    return 0.7;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 1,
      meaning = "Weight, beside the net, of the linear value of units' places")
  default double placeWeight() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of the trust in a peace that the net is told of")
  default double peaceDurability() {
    return 1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of the value that is the count of centres in a fall")
  default double countShare() {
    return 0;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of the linear value, beside the net's")
  default double linearShare() {
    return 0;
  }
}

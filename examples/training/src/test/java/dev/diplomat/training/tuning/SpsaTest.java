package dev.diplomat.training.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import dev.diplomat.player.internal.tuning.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpsaTest {
  /** Best with a at 8 and b at 20. */
  private static double worth(String options) {
    Map<String, String> values = Splitter.on(':').withKeyValueSeparator('=').split(options);
    double a = (Double.parseDouble(values.getOrDefault("a", "")) - 8) / 10;
    double b = (Integer.parseInt(values.getOrDefault("b", "")) - 20) / 100.0;
    return -3 * (a * a + b * b);
  }

  @Test
  void findsTheBestSettingThroughTheNoiseOfGames() {
    Spsa tuner =
        new Spsa(
            List.of(
                new Parameter("a", 3, 0, 10, false, ""), new Parameter("b", 70, 0, 100, true, "")),
            8,
            1,
            (one, other, seed) ->
                worth(one) - worth(other) + 1.5 * new Random(seed).nextGaussian());
    Spsa.Progress progress = tuner.start();
    while (progress.steps() < 200) {
      progress = tuner.step(progress);
    }
    assertThat(progress.places().get(0)).isCloseTo(0.8, within(0.1));
    assertThat(progress.places().get(1)).isCloseTo(0.2, within(0.1));
  }
}

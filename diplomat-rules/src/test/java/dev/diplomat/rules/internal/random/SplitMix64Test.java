package dev.diplomat.rules.internal.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SplitMix64Test {
  @Test
  void givesThePublishedStream() {
    SplitMix64 ours = new SplitMix64(1234567);
    SplittableRandom theJdks = new SplittableRandom(1234567);
    for (int i = 0; i < 100; i++) {
      assertThat(ours.next()).isEqualTo(theJdks.nextLong());
    }
    assertThat(new SplitMix64(0).next()).isEqualTo(0xe220a8397b1dcdafL);
  }

  @Test
  void aPermutationHoldsEveryNumberOnce() {
    assertThat(new SplitMix64(1).permutation(6)).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5);
  }

  @Test
  void neverPicksAnIndexWithoutWeight() {
    SplitMix64 random = new SplitMix64(2);
    for (int i = 0; i < 100; i++) {
      assertThat(random.pick(new double[] {0, 1, 1, 3})).isIn(1, 3);
    }
  }
}

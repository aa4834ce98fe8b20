package dev.diplomat.benchmarks;

import dev.diplomat.bots.Bots;
import dev.diplomat.player.PlayerFactory;

/** The baseline, for comparison. */
public class DumbBotBenchmark extends PlayerBenchmark {
  @Override
  protected PlayerFactory player() {
    return Bots.dumbBot();
  }
}

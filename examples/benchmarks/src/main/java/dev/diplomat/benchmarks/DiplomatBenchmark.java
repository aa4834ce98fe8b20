package dev.diplomat.benchmarks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.PlayerFactory;

/** The agent, with its default personality and budget. */
public class DiplomatBenchmark extends PlayerBenchmark {
  @Override
  protected PlayerFactory player() {
    return Diplomat.factory();
  }
}

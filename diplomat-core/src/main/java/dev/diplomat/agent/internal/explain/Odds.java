package dev.diplomat.agent.internal.explain;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Strategy;

final class Odds {
  private Odds() {}

  static double of(Position position, Strategy strategy, Power holder, Province province) {
    return strategy.controlShare(holder, province);
  }
}

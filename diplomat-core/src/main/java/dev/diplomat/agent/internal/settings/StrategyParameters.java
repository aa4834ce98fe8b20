package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** How deals and beliefs enter the search, and how a strategy is chosen. */
public interface StrategyParameters {
  @Value.Default
  @Tunable(min = 0, max = 5, meaning = "In centres: a proof that stops a solo; a win counts double")
  default double soloProofWorth() {
    return 4;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "In centres: a proof of a line or of some centres")
  default double otherProofWorth() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Worth to us of a centre lost by a common enemy")
  default double commonEnemyHostility() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Worth to us of a centre lost by a traitor")
  default double traitorHostility() {
    return 0.08;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "Worth to us of a centre lost by a power about to win")
  default double menaceHostility() {
    return 0.3;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Worth to another power of a centre lost by its enemy")
  default double enemyHostility() {
    return 0.1;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "How much of a trait shapes the guesses at a power")
  default double traitShare() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "How far trust for one season stands above loyalty")
  default double faith() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.15, meaning = "Least weight of the worst case and of the best")
  default double leastCaseWeight() {
    return 0.02;
  }

  @Value.Default
  @Tunable(min = 0.15, max = 0.85, meaning = "Weight of the worst or best case at risk 0 or 1")
  default double extremeCaseWeight() {
    return 0.7;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Share of the openings that a game's lot draws")
  default double openingsDrawn() {
    return 0.46;
  }

  @Value.Default
  @Tunable(
      min = 0,
      max = 2,
      meaning = "In centres: the bonus for an opening that the lot has drawn")
  default double openingBonus() {
    return 1;
  }
}

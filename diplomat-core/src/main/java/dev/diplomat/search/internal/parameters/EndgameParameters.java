package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** The numbers that say when to look for a proof, and what one is worth. */
public interface EndgameParameters {
  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "Centres from victory at which a solo is at stake")
  default int soloDistance() {
    return 3;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.9, meaning = "Share of the budget for proofs with a solo at stake")
  default double soloProofShare() {
    return 0.55;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.5, meaning = "Share of the budget for proofs in any other fall")
  default double centerProofShare() {
    return 0.12;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "In centres: average profit given up to be sure of centres")
  default double sureCentersWorth() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 0, max = 3, meaning = "The same, to be sure of every centre within reach")
  default double allCentersWorth() {
    return 1;
  }

  @Value.Default
  @Tunable(min = 0, max = 20, meaning = "In centres: what a spring gains by leading to a sure fall")
  default double sureFallWorth() {
    return 2;
  }

  @Value.Default
  @Tunable(min = 1, max = 16, meaning = "Spring finalists whose falls are solved")
  default int lookaheadPlans() {
    return 4;
  }

  @Value.Default
  @Tunable(min = 1, max = 64, meaning = "Worlds in which each of those is played")
  default int lookaheadWorlds() {
    return 12;
  }

  @Value.Default
  @Tunable(min = 0, max = 10, meaning = "In centres: average profit given up to hold a line")
  default double sureLineWorth() {
    return 4;
  }

  @Value.Default
  @Tunable(min = 0, max = 1, meaning = "Trust from which a power is taken to leave us alone")
  default double trustedPeace() {
    return 0.5;
  }

  @Value.Default
  @Tunable(min = 1, max = 100_000, meaning = "Most sets of opposing moves that are all tried")
  default int mostReplies() {
    return 2_000;
  }
}

package dev.diplomat.agent.internal.settings;

import dev.diplomat.player.internal.tuning.Tunable;
import org.immutables.value.Value;

/** How a phase's budget is shared between talk and orders. */
public interface BudgetParameters {
  @Value.Default
  @Tunable(min = 0, max = 0.6, meaning = "Most of the budget that talk may spend")
  default double talkShare() {
    return 0.33;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.6, meaning = "Beyond this share, talk only answers others")
  default double initiativeShare() {
    return 0.17;
  }

  @Value.Default
  @Tunable(min = 0.01, max = 0.5, meaning = "Size of the search whose forecast serves talk")
  default double roughSearchShare() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0.002, max = 0.2, meaning = "Share of the budget for one brief search")
  default double questionShare() {
    return 0.03;
  }

  @Value.Default
  @Tunable(
      min = 0.02,
      max = 0.6,
      meaning = "Share of the budget after which one power's mail gets no search")
  default double senderShare() {
    return 0.15;
  }

  @Value.Default
  @Tunable(min = 0, max = 0.3, meaning = "Share of the budget that only an ally's mail may use")
  default double allyReserve() {
    return 0.1;
  }
}

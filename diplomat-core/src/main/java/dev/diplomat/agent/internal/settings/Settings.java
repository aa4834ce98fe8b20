package dev.diplomat.agent.internal.settings;

import dev.diplomat.agent.AcceptPolicy;
import dev.diplomat.agent.BeliefPolicy;
import dev.diplomat.agent.BreakPolicy;
import dev.diplomat.agent.DisclosurePolicy;
import dev.diplomat.agent.DrawPolicy;
import dev.diplomat.agent.OfferPolicy;
import dev.diplomat.agent.PartnerPolicy;
import dev.diplomat.agent.Personality;
import dev.diplomat.agent.StrategyPolicy;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.BeliefParameters;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.Search;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** What a Diplomat is built with. */
@Value.Immutable
public interface Settings {
  @Value.Default
  default Personality personality() {
    return Personality.balanced();
  }

  /** Its budget is that of a whole phase; its seed and time limit are set at each use. */
  Search search();

  /** That of the search. */
  @Value.Default
  default Evaluation evaluation() {
    return Evaluation.standard();
  }

  Optional<Duration> timeLimit();

  @Value.Default
  default boolean talks() {
    return true;
  }

  @Value.Default
  default boolean learns() {
    return true;
  }

  AgentParameters parameters();

  /** Its budget and learning have been taken into the settings above; its mistakes remain. */
  Level level();

  @Value.Default
  default PartnerPolicy partnerPolicy() {
    return PartnerPolicy.standard();
  }

  @Value.Default
  default OfferPolicy offerPolicy() {
    return OfferPolicy.standard();
  }

  @Value.Default
  default AcceptPolicy acceptPolicy() {
    return AcceptPolicy.standard();
  }

  @Value.Default
  default BeliefPolicy beliefPolicy() {
    return BeliefPolicy.standard();
  }

  @Value.Default
  default BreakPolicy breakPolicy() {
    return BreakPolicy.standard();
  }

  @Value.Default
  default DisclosurePolicy disclosurePolicy() {
    return DisclosurePolicy.standard();
  }

  @Value.Default
  default StrategyPolicy strategyPolicy() {
    return StrategyPolicy.standard();
  }

  @Value.Default
  default DrawPolicy drawPolicy() {
    return DrawPolicy.standard();
  }

  /** Whether it never lies and never breaks a promise. */
  default boolean isScrupulous() {
    return personality().loyalty() == 1;
  }

  /** Beliefs that learn by these settings' parameters. */
  default Beliefs tuned(Beliefs beliefs) {
    Beliefs tuned = beliefs;
    if (!parameters().equals(AgentParameters.standard())) {
      for (var parameter : BeliefParameters.tunables().list()) {
        String name = parameter.name();
        tuned = tuned.withParameter(name, AgentParameters.tunables().get(parameters(), name));
      }
    }
    return tuned;
  }
}

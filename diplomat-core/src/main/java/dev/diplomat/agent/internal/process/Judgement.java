package dev.diplomat.agent.internal.process;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Ruling;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.DealReading;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Selection;
import dev.diplomat.language.Strength;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/**
 * What the policies make of a deal that the host asks about.
 *
 * @param ofPromise empty if the deal asks nothing of the other side
 */
public record Judgement(
    Agreement asked, Optional<Explanation<Claim>> ofPromise, Explanation<Agreement> ofTerms) {
  static Judgement of(AgentSituation situation, Policies policies, Agreement asked) {
    Power partner = asked.ally();
    checkArgument(
        situation.others().contains(partner),
        "%s is not another power that is still in the game; name one of %s",
        partner,
        situation.others());
    DealReading reading =
        DealReading.of(asked.terms(), situation.position(), situation.power(), partner, List.of());
    if (reading.kind() == DealReading.Kind.UNWORKABLE) {
      Selection<Agreement> refusal =
          Ruling.no(asked, "This cannot be agreed here: " + reading.term());
      return new Judgement(asked, Optional.empty(), refusal.explain(asked));
    }
    return new Judgement(
        asked,
        Front.credence(situation, policies, asked, Strength.NORMAL),
        policies.accept(situation, asked));
  }

  public boolean isAccepted() {
    return ofPromise.map(Explanation::isSelected).orElse(true)
        && ofTerms.isSelected()
        && ofTerms.candidate().terms().equals(asked.terms());
  }

  public String text() {
    return ofPromise.map(it -> it.text() + "\n").orElse("") + ofTerms.text();
  }
}

package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Commitments;
import dev.diplomat.agent.internal.strategy.PressureMap;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;

/**
 * What a deal that another power suggests brings in this season, and what it gives away for good.
 */
public final class DealValue {
  private final AgentSituation situation;
  private final Commitments commitments;
  private final Power self;
  private final Power partner;
  private final Term deal;

  public DealValue(AgentSituation situation, Power partner, Term deal) {
    this.situation = situation;
    this.commitments = situation.commitments();
    this.self = situation.power();
    this.partner = partner;
    this.deal = deal;
  }

  public boolean isNewPeace() {
    return Clauses.hasPeace(deal) && !situation.memory().isAtPeaceWith(partner);
  }

  /** Whether it has nothing but peace, alliance or the exchange of news. */
  public boolean isBarePact() {
    return deal.parts().stream().allMatch(Term.Agreement.class::isInstance);
  }

  /** Whether it has nothing but things to be done. */
  public boolean isPlan() {
    return deal.parts().stream().allMatch(part -> PromiseOrders.doer(part).isPresent());
  }

  /** Whether there is anything in it for the other side to keep. */
  public boolean bindsPartner() {
    return Clauses.hasPeace(deal) || !commitments.dutiesOf(partner, List.of(deal)).isEmpty();
  }

  /** Whether its peace ends within this year. */
  public boolean isBrief() {
    return deal.parts().stream().filter(Clauses::isPeace).noneMatch(this::lasts);
  }

  /** Whether a term goes on beyond this year. */
  private boolean lasts(Term part) {
    int year = situation.position().phase().year();
    return Clauses.withoutNot(part) instanceof Term.Timed timed
        && !timed.time().equals(Time.NOW)
        && timed.time().last().map(it -> it.year() > year).orElse(true);
  }

  /** What no search of one season sees: centres and powers that we would leave alone for good. */
  public double forsworn() {
    Position position = situation.position();
    double each = situation.parameters().forswornCenterCost();
    List<Term> restraints =
        deal.parts().stream().filter(it -> lasts(it) && !Clauses.isPeace(it)).toList();
    Duties ours = commitments.dutiesOf(self, restraints);
    double cost = ours.spared().size();
    for (Province province : ours.keepOut()) {
      Optional<Power> owner = position.owner(province);
      if (position.board().isCenter(province) && !owner.equals(Optional.of(partner))) {
        cost += owner.equals(Optional.of(self)) ? 1 : each;
      }
    }
    long spared =
        commitments.dutiesOf(partner, restraints).keepOut().stream()
            .filter(it -> !ours.keepOut().contains(it) && position.board().isCenter(it))
            .count();
    return Math.max(0, cost - each * Math.min(spared, 2));
  }

  /** How many of its enemies are our friends, or are being offered peace. */
  public long friendsTargeted() {
    Memory memory = situation.memory();
    return Agreement.of(partner, deal).enemies().stream()
        .filter(it -> memory.isAtPeaceWith(it) || memory.offersPeaceTo(it))
        .count();
  }

  /** Simulates this season with the deal and without it. */
  public Gains gains() {
    return situation.once(Gains.class, List.of(partner, deal), this::simulated);
  }

  private Gains simulated() {
    double untried = -situation.parameters().untriedCost();
    if (isPlan()) {
      return new JointPlans(situation, partner).gains(deal).orElse(new Gains(untried, 0));
    }
    PressureMap pressures = situation.pressures();
    boolean touching = pressures.canStrike(self, partner) || pressures.canStrike(partner, self);
    if (isBarePact() && !(isNewPeace() && touching)) {
      // It changes no order of this season. News, or a closer tie with an ally, is a small good.
      return new Gains(isNewPeace() ? 0 : situation.parameters().noticeableGain(), 0);
    }
    Optional<Double> ours =
        situation
            .search()
            .gainUnder(
                commitments.dutiesUnder(deal),
                commitments.expecting(commitments.expectations(), partner, List.of(deal)));
    return new Gains(ours.orElse(isBarePact() ? 0 : untried), 0);
  }
}

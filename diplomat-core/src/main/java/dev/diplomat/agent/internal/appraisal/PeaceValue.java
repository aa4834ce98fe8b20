package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.memory.Dossier;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.settings.PeaceParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Menace;
import dev.diplomat.agent.internal.strategy.PressureMap;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.rules.Power;

/** What lasting peace with one power is worth to us, in centres, by parts. */
public final class PeaceValue {
  /** More units on our border than these make a betrayal no worse. */
  private static final double MOST_EXPOSED_UNITS = 4;

  private final AgentSituation situation;
  private final PeaceParameters weights;
  private final Power partner;
  private final double future;
  private final double theirFuture;

  /** How far it leaves us nowhere to grow, from 0 to 1. */
  private final double confinement;

  private PeaceValue(AgentSituation situation, Power partner) {
    this.situation = situation;
    this.weights = situation.parameters();
    this.partner = partner;
    Prospects prospects =
        new Prospects(
            situation.position(),
            situation.pressures(),
            weights,
            (one, other) -> chanceOfWar(situation, one, other));
    LearnedPeace learned =
        situation.once(
            LearnedPeace.class,
            "",
            () ->
                new LearnedPeace(
                    situation, (one, other) -> chanceOfWar(situation, one, other) < 0.5));
    Power self = situation.power();
    future = prospects.worthOfPeace(self, partner) + learned.worthOfPeace(self, partner);
    theirFuture = prospects.worthOfPeace(partner, self) + learned.worthOfPeace(partner, self);
    confinement = prospects.confinement(self, partner);
  }

  public static PeaceValue of(AgentSituation situation, Power partner) {
    return situation.once(PeaceValue.class, partner, () -> new PeaceValue(situation, partner));
  }

  private static double chanceOfWar(AgentSituation situation, Power one, Power other) {
    Power self = situation.power();
    if (!one.equals(self) && !other.equals(self)) {
      double warmth = situation.beliefs().relation(one, other).warmth();
      return warmth < 0 ? 1 : situation.parameters().usualWar() * (1 - warmth);
    }
    Power rival = one.equals(self) ? other : one;
    Memory memory = situation.memory();
    Dossier dossier = memory.dossier(rival);
    if (memory.isAtPeaceWith(rival)) {
      return dossier.feignsPeace() ? 1 : 0;
    }
    return memory.offersPeaceTo(rival)
        ? 1 - situation.parameters().welcomeChance() / (1 + 2 * dossier.rebuffs())
        : 1;
  }

  /** What the seasons to come bring us at peace, over what they bring at war. */
  public double future() {
    return future;
  }

  /** The same for the other power. */
  public double theirFuture() {
    return theirFuture;
  }

  /** From 1, if the power is about to win, to -1, if it could help to stop one that is. */
  private double menace() {
    double least = weights.leastAlarm();
    return situation
        .menace()
        .map(
            it ->
                (it.powers().contains(partner) ? 1 : -1)
                    * (it.pressing() ? 1 : least + (1 - least) * it.urgency()))
        .orElse(0.0);
  }

  /** Adds the parts to a question; the sign is -1 if they speak against a yes. */
  public Weighing addTo(Weighing question, int sign) {
    Power self = situation.power();
    PressureMap pressures = situation.pressures();
    double distrust = 1 - situation.commitments().trust(partner);
    double exposure = distrust * Math.min(MOST_EXPOSED_UNITS, pressures.pressure(partner, self));
    int occupied = pressures.occupied(partner, self) - pressures.occupied(self, partner);
    boolean pledged =
        !situation.memory().isAtPeaceWith(partner)
            && situation.commitments().isPledgedAgainst(partner);
    double liking = situation.liking(partner);
    return question
        .with("what peace brings in the seasons to come", future, sign)
        .withAny("lack of room to grow", confinement, -sign * weights.confinementCost())
        .withAny("exposure to betrayal", exposure, -sign * weights.exposureCost())
        .withAny(
            "the danger that the other side wins",
            Math.max(0, menace()),
            -sign * weights.menaceCost())
        .withAny(
            "the need to unite against a menace",
            Math.max(0, -menace()),
            sign * weights.rallyWorth())
        .withAny(
            "the leader's nearness to victory",
            situation.menace().filter(Menace::pressing).isPresent() ? -menace() : 0,
            sign * situation.parameters().unityWorth())
        .withAny(
            "occupied centres that would go back", occupied, sign * weights.occupiedCenterWorth())
        .withAny("our word to its enemy", pledged ? 1 : 0, -sign * weights.pledgeCost())
        .withAny(liking < 0 ? "a dislike" : "a liking", liking, sign * weights.likingWorth())
        .withAny(
            "our temperament",
            situation.personality().aggression() - 0.5,
            -sign * weights.temperamentCost());
  }

  public double worth() {
    return addTo(new Weighing("Peace", "valued"), 1).total();
  }

  /** The strength of a pact: it grows with what it brings us, and with our trust in the partner. */
  public double strength() {
    double worth = worth();
    return situation.commitments().trust(partner) * (0.5 + 0.5 * worth / (1 + Math.abs(worth)));
  }

  /** An agreement whose strength has moved half way to what peace is worth now. */
  public Agreement revised(Agreement agreement) {
    return agreement.withStrength((agreement.strength() + strength()) / 2);
  }
}

package dev.diplomat.agent;

import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.rules.Power;

/**
 * What lasting peace with one power is worth to us, in centres, by parts.
 *
 * @param future what the seasons to come bring us at peace, over what they bring at war
 * @param theirFuture the same for the other power
 * @param confinement how far it leaves us nowhere to grow, from 0 to 1
 * @param exposure the units that could turn on us, times the chance that they will
 * @param menace from 1, if the power is about to win, to -1, if it could help to stop one that is
 * @param hostages the centres of ours that it stands in, less those of its own that we would leave
 * @param pledged whether we have joined, or offered to join, another power against it
 * @param liking from -1 to 1: a whim that lasts the game, so that no two games open alike
 */
record Peace(
    Power partner,
    double future,
    double theirFuture,
    double confinement,
    double exposure,
    double menace,
    double hostages,
    boolean pledged,
    double liking,
    double aggression) {
  private static final double CONFINEMENT = -3;
  private static final double EXPOSURE = -0.2;
  private static final double MENACE = -4;
  private static final double RALLY = 1;
  private static final double PLEDGE = -0.6;
  private static final double LIKING = 0.25;
  private static final double HOSTAGES = 0.5;
  private static final double AGGRESSION = -1.5;
  private static final double MOST_EXPOSED_UNITS = 4;

  /** The chance that a first offer is taken up. */
  private static final double WELCOME = 0.5;

  /** Neighbours of unknown relation may well be at peace, as we are with some. */
  private static final double USUAL_WAR = 0.8;

  static Peace with(Power partner, Office office) {
    Power self = office.self;
    Theatre theatre = office.theatre();
    Prospects prospects =
        new Prospects(office.position, theatre, (one, other) -> chanceOfWar(one, other, office));
    double distrust = 1 - office.commitments.trust(partner);
    double menace =
        office
            .menace()
            .map(it -> (it.powers().contains(partner) ? 1 : -1) * (0.2 + 0.8 * it.urgency()))
            .orElse(0.0);
    return new Peace(
        partner,
        prospects.worthOfPeace(self, partner),
        prospects.worthOfPeace(partner, self),
        prospects.confinement(self, partner),
        distrust * Math.min(MOST_EXPOSED_UNITS, theatre.pressure(partner, self)),
        menace,
        theatre.occupied(partner, self) - theatre.occupied(self, partner),
        !office.memory.isAtPeaceWith(partner) && office.commitments.isPledgedAgainst(partner),
        office.liking(partner),
        office.personality.aggression() - 0.5);
  }

  private static double chanceOfWar(Power one, Power other, Office office) {
    Beliefs beliefs = office.beliefs();
    if (!one.equals(office.self) && !other.equals(office.self)) {
      double warmth = beliefs.relation(one, other).warmth();
      return warmth < 0 ? 1 : USUAL_WAR * (1 - warmth);
    }
    Power rival = one.equals(office.self) ? other : one;
    Dossier dossier = office.memory.dossier(rival);
    if (office.memory.isAtPeaceWith(rival)) {
      return dossier.feignsPeace() ? 1 : 0;
    }
    return dossier.offersPeace() ? 1 - WELCOME / (1 + 2 * dossier.rebuffs) : 1;
  }

  /** Adds the parts to a question; the sign is -1 if they speak against a yes. */
  Weighing addTo(Weighing question, int sign) {
    return question
        .with("what peace brings in the seasons to come", future, sign)
        .withAny("lack of room to grow", confinement, sign * CONFINEMENT)
        .withAny("exposure to betrayal", exposure, sign * EXPOSURE)
        .withAny("the danger that the other side wins", Math.max(0, menace), sign * MENACE)
        .withAny("the need to unite against a menace", Math.max(0, -menace), sign * RALLY)
        .withAny("occupied centres that would go back", hostages, sign * HOSTAGES)
        .withAny("our word to its enemy", pledged ? 1 : 0, sign * PLEDGE)
        .withAny(liking < 0 ? "a dislike" : "a liking", liking, sign * LIKING)
        .withAny("our temperament", aggression, sign * AGGRESSION);
  }

  double worth() {
    return addTo(new Weighing("Peace", "valued"), 1).against(0).score().orElseThrow();
  }

  /** The strength of a pact: it grows with what it brings us, and with our trust in the partner. */
  double strength(double trust) {
    double worth = worth();
    return trust * (0.5 + 0.5 * worth / (1 + Math.abs(worth)));
  }
}

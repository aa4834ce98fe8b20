package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.AcceptParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Claims;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What the provinces that a deal closes are worth, in centres: to us those closed to us, and those
 * closed to the partner. A search of one season cannot see it, since most of it lies in later ones.
 */
final class RestraintValue {
  /** How much a province matters to a power, by the moves that its nearest unit needs. */
  private static final double[] CONCERN = {1, 1, 0.6, 0.3, 0.15, 0.05};

  /** What is left of a province's worth where peace, or the other's better claim, closes it. */
  private static final double FORGONE = 0.25;

  /** A long list of provinces is worth no more than this. */
  private static final double MOST_GAINED = 1.5;

  private final AgentSituation situation;
  private final AcceptParameters weights;
  private final Position position;
  private final Power self;
  private final Power partner;
  private final List<Term> parts;
  private final boolean atPeace;

  RestraintValue(AgentSituation situation, Power partner, List<Term> parts, boolean atPeace) {
    this.situation = situation;
    this.weights = situation.parameters();
    this.position = situation.position();
    this.self = situation.power();
    this.partner = partner;
    this.parts = parts;
    this.atPeace = atPeace;
  }

  /** The freedom that we give up. No restraint is free. */
  double cost() {
    double cost = 0;
    for (Map.Entry<Province, Double> closed : closedTo(self).entrySet()) {
      cost += closed.getValue() * loss(closed.getKey());
    }
    for (Term part : parts) {
      if (part instanceof Term.Not
          && Parts.binds(part, self)
          && Parts.barred(part, self).isEmpty()) {
        cost += length(part) * lossOfDeed(Clauses.withoutNot(part));
      }
    }
    return cost;
  }

  private double lossOfDeed(Term forsworn) {
    if (!(forsworn instanceof Term.MoveAgainst war)) {
      return weights.laterDeedCost();
    }
    boolean sparedAnyway = situation.memory().isAtPeaceWith(war.enemy());
    return sparedAnyway
        ? FORGONE * weights.laterDeedCost()
        : weights.centerAccess() * (FORGONE + situation.pressures().pressure(self, war.enemy()));
  }

  private double loss(Province place) {
    if (owns(self, place)) {
      return weights.harmCost();
    }
    double ours = concern(self, place);
    double theirs = concern(partner, place);
    boolean forgone = owns(partner, place) ? atPeace : isBetterClaimOf(partner, self, place);
    return access(place) * ours * (1 - theirs / 2) * (forgone ? FORGONE : 1);
  }

  /** What the partner's restraint brings us. Should it break its word, we are free of ours. */
  double gain() {
    Set<Province> promised =
        situation
            .commitments()
            .dutiesOf(partner, situation.commitments().agreedWith(partner))
            .keepOut();
    double gain = 0;
    for (Map.Entry<Province, Double> closed : closedTo(partner).entrySet()) {
      Province place = closed.getKey();
      if (!promised.contains(place) && !owns(partner, place)) {
        double relief = access(place) * concern(self, place) * concern(partner, place) / 2;
        gain += closed.getValue() * relief * (atPeace && owns(self, place) ? FORGONE : 1);
      }
    }
    for (Term part : parts) {
      if (part instanceof Term.Not not
          && not.term().equals(Terms.moveAgainst(partner, self).during(Parts.time(part)))
          && !atPeace) {
        gain +=
            length(part) * weights.centerAccess() * situation.pressures().pressure(partner, self);
      }
    }
    return Math.min(MOST_GAINED, gain);
  }

  /** What it costs us to leave an ally the centres to which it has the better claim. */
  double fairClaims() {
    double cost = 0;
    for (Term part : parts) {
      if (atPeace && part instanceof Term.Share) {
        for (Province center : Parts.barred(part, self)) {
          if (owns(partner, center)
              || (!owns(self, center) && isBetterClaimOf(partner, self, center))) {
            cost += length(part) * loss(center);
          }
        }
      }
    }
    return Math.min(cost, cost());
  }

  /** How much the province that matters most to both sides matters, from 0 to 1. */
  double friction() {
    return closedTo(partner).keySet().stream()
        .filter(place -> !owns(partner, place))
        .mapToDouble(place -> Math.min(concern(self, place), concern(partner, place)))
        .max()
        .orElse(0);
  }

  private boolean isBetterClaimOf(Power one, Power other, Province place) {
    return position.board().isCenter(place)
        && (Reach.moves(position, one, place) < Reach.moves(position, other, place)
            || Objects.equals(one, Claims.between(position, one, other).get(place)));
  }

  /** Each province with the weight of the time for which it is closed. */
  private Map<Province, Double> closedTo(Power power) {
    Map<Province, Double> closed = new TreeMap<>();
    for (Term part : parts) {
      boolean remote = !Parts.isDue(part, position.phase()) && !seasons(part).contains(1);
      double length = length(part) * (remote && power.equals(partner) ? FORGONE : 1);
      Parts.barred(part, power).stream()
          .filter(position.board()::contains)
          .forEach(place -> closed.merge(place, length, Math::max));
    }
    return closed;
  }

  private List<Integer> seasons(Term part) {
    return Parts.laterSeasons(part, position.phase());
  }

  /** From a quarter, for this season alone, to 1, for good. */
  private double length(Term part) {
    boolean beyondSight = seasons(part).isEmpty() && !Parts.isDue(part, position.phase());
    return beyondSight ? 1 : Math.min(1, 0.25 + 0.35 * seasons(part).size());
  }

  private double access(Province place) {
    return position.board().isCenter(place) ? weights.centerAccess() : weights.provinceAccess();
  }

  /** A province next to a home centre matters even when no unit is near, since one can be built. */
  private double concern(Power power, Province place) {
    boolean nearHome =
        position.board().homeCenters(power).stream()
            .anyMatch(
                home -> owns(power, home) && position.board().neighbors(home).contains(place));
    int moves = Reach.moves(position, power, place);
    return CONCERN[nearHome ? Math.min(2, moves) : moves];
  }

  private boolean owns(Power power, Province place) {
    return position.owner(place).equals(Optional.of(power));
  }
}

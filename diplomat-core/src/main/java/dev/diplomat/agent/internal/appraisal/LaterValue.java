package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.AcceptParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.Harm;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** What the deeds that a deal promises for later seasons are worth, in centres. */
final class LaterValue {
  /** What a promise is worth for each further season that it lies ahead. */
  private static final double DISCOUNT = 0.7;

  /** Beside help into a centre, the worth of other help, and of a deed that has no date. */
  private static final double LESSER = 0.35;

  /** However much is promised, we count on no more than so many supports. */
  private static final double MOST_HELPS = 1.5;

  private final AgentSituation situation;
  private final AcceptParameters weights;
  private final Position position;
  private final Power partner;
  private final List<Term> parts;

  LaterValue(AgentSituation situation, Power partner, List<Term> parts) {
    this.situation = situation;
    this.weights = situation.parameters();
    this.position = situation.position();
    this.partner = partner;
    this.parts = parts;
  }

  /** What it costs us to have units tied down. */
  double cost() {
    double cost = 0;
    for (Term deed : deedsOf(situation.power())) {
      boolean once = Parts.isForWinter(deed) || Parts.time(deed).equals(Time.ANY_TIME);
      cost += (once ? 1 : seasons(deed).size()) * weights.laterDeedCost() * burden(deed);
    }
    return cost;
  }

  /** An exact order leaves no choice, and to go for a centre is what we would do anyway. */
  private double burden(Term deed) {
    Power self = situation.power();
    boolean forCenter =
        Parts.served(deed).equals(self)
            && Parts.target(deed)
                .filter(position.board()::isCenter)
                .filter(it -> owns(self, it) == (deed instanceof Term.Defend))
                .isPresent();
    return (forCenter ? LESSER : 1)
        * (deed instanceof Term.Perform && !Parts.isForWinter(deed) ? 1.5 : 1);
  }

  /** What the partner's deeds bring us, as far as we trust it. */
  double gain() {
    return situation.commitments().trust(partner) * worth(partner, situation.power());
  }

  /** What our deeds bring the partner. */
  double theirGain() {
    return worth(situation.power(), partner);
  }

  private double worth(Power doer, Power other) {
    double helps = 0;
    for (Term deed : deedsOf(doer)) {
      if (!seasons(deed).isEmpty() && !Harm.isIn(deed, parts, other, position)) {
        boolean forCenter =
            Parts.served(deed).equals(other)
                && Parts.target(deed)
                    .filter(it -> position.board().isCenter(it) && !owns(other, it))
                    .isPresent();
        boolean useful =
            Parts.served(deed).equals(other) || !doer.equals(partner) || hitsOurEnemy(deed);
        helps +=
            (forCenter ? 1 : useful ? LESSER : 0)
                * Math.pow(DISCOUNT, seasons(deed).get(0) - 1)
                * (Parts.time(deed).equals(Time.ANY_TIME) && doer.equals(partner) ? LESSER : 1);
      }
    }
    return weights.laterHelpWorth() * Math.min(MOST_HELPS, helps);
  }

  private boolean hitsOurEnemy(Term deed) {
    return situation.pressures().neighbors(situation.power()).stream()
        .filter(it -> !it.equals(partner) && !situation.memory().isAtPeaceWith(it))
        .anyMatch(it -> Harm.isIn(deed, parts, it, position));
  }

  private List<Term> deedsOf(Power doer) {
    return parts.stream()
        .filter(it -> Parts.isDeedOf(it, doer) && (Parts.isForWinter(it) || !seasons(it).isEmpty()))
        .toList();
  }

  private List<Integer> seasons(Term deed) {
    return Parts.laterSeasons(deed, position.phase());
  }

  private boolean owns(Power power, Province place) {
    return position.owner(place).equals(Optional.of(power));
  }

  /**
   * Help that one power could give another in the next season, into an enemy's centre that both are
   * near.
   *
   * @param apartFrom a deal whose own targets are left out
   */
  static Optional<Term> returnHelp(
      AgentSituation situation, Power helper, Power helped, Term apartFrom) {
    Position position = situation.position();
    List<Province> taken =
        apartFrom.parts().stream().flatMap(it -> Parts.target(it).stream()).toList();
    ToIntFunction<Province> moves =
        center ->
            Math.max(Reach.moves(position, helper, center), Reach.moves(position, helped, center));
    return position.board().centers().stream()
        .filter(it -> !taken.contains(it) && position.owner(it).isPresent())
        .filter(
            center ->
                position.survivors().stream()
                    .filter(it -> situation.pressures().holds(it, center))
                    .noneMatch(
                        it ->
                            it.equals(helper)
                                || it.equals(helped)
                                || situation.memory().isAtPeaceWith(it)))
        .filter(it -> moves.applyAsInt(it) <= 2)
        .min(Comparator.comparingInt(moves))
        .map(
            center ->
                Terms.helpAttack(helper, helped, center)
                    .during(Time.in(Parts.nextSeason(position.phase()))));
  }
}

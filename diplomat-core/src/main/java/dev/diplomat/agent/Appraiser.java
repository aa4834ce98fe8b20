package dev.diplomat.agent;

import dev.diplomat.agent.Appraisal.Reply;
import dev.diplomat.agent.JointPlans.Gains;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Explanation;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;

/** How a front judges its power's suggestions: whether to believe them, and whether they pay. */
final class Appraiser {
  /** What a new pact must be worth, in centres. */
  static final double WORTHWHILE = 0;

  /** A deal that falls short by less than this gets a weak yes. */
  private static final double NEARLY = 0.2;

  /** A deal that passes by more than this gets a strong yes. */
  private static final double HANDSOMELY = 0.6;

  private static final double CREDIBLE = 0.5;

  /** A brief search sees only one season of a pact, and that through much noise. */
  private static final double ONE_SEASON_OF_PEACE = 0.2;

  /** What it costs to stay for good out of a centre that is not yet ours. */
  private static final double FORSWORN = 0.25;

  /** A deal that we cannot afford to try is taken to lose this much. */
  private static final double UNTRIED = -1;

  /** The weight of a clash at loyalty 1: more than any deal can bring. */
  private static final double UNTHINKABLE = 1000;

  private static final int MOST_AGREEMENTS = 8;

  private final Office office;
  private final Commitments commitments;
  private final Power power;

  Appraiser(Office office, Power power) {
    this.office = office;
    this.commitments = office.commitments;
    this.power = power;
  }

  Appraisal appraise(Term deal) {
    if (office.beliefs().agreements(power).size() >= MOST_AGREEMENTS) {
      return new Appraisal(Reply.NO, 0);
    } else if (office.memory.dossier(power).feignsPeace()) {
      // To refuse anything now would arouse suspicion.
      return new Appraisal(Reply.FEIGNED, 0);
    }
    boolean newPeace = Clauses.hasPeace(deal) && !office.memory.isAtPeaceWith(power);
    Optional<Peace> peace = newPeace ? Optional.of(Peace.with(power, office)) : Optional.empty();
    Gains gains = gains(deal, newPeace);
    if (!believes(deal, peace.map(Peace::theirFuture).orElse(0.0) + gains.theirs())) {
      return new Appraisal(Reply.NEVER, 0);
    }
    Explanation<String> answer = weigh(deal, peace, gains);
    double margin = Weighing.margin(answer);
    if (office.decide(Choice.Topic.ACCEPT, answer)) {
      office.memory.remark(answer.text());
      double trust = commitments.trust(power);
      return new Appraisal(
          margin > HANDSOMELY ? Reply.EAGER : Reply.YES,
          peace.map(it -> it.strength(trust)).orElse(JointPlans.strength(margin, trust)));
    } else if (newPeace
        && Candor.deceives(
            office, "A yes to " + power.displayName(), "feigned", Candor.PETTY_GAIN)) {
      return new Appraisal(Reply.FEIGNED, 0);
    }
    return new Appraisal(margin > -NEARLY ? Reply.PERHAPS : Reply.NO, 0);
  }

  private Explanation<String> weigh(Term deal, Optional<Peace> peace, Gains gains) {
    boolean allied = office.memory.isAtPeaceWith(power);
    Weighing question =
        new Weighing(
            power.displayName() + (peace.isPresent() ? "'s offer of peace" : "'s suggestion"),
            "accepted");
    if (peace.isPresent()) {
      double lost = isBrief(deal) ? Math.max(0, peace.get().future()) : 0;
      peace.get().addTo(question, 1).withAny("its early end", lost, -0.5);
    } else if (allied) {
      question.withAny("a favour to an ally", JointPlans.favor(gains.theirs()), 1);
    }
    Personality personality = office.personality;
    double scruple = personality.isScrupulous() ? UNTHINKABLE : 0.5 + 6 * personality.loyalty();
    return question
        .with(
            "this season's profit",
            gains.ours(),
            peace.isPresent() && isBarePact(deal) ? ONE_SEASON_OF_PEACE : 1)
        .withAny("centres forsworn", forsworn(deal), -1)
        .withAny("a clash with other promises", commitments.fits(deal) ? 0 : 1, -scruple)
        .withAny("friends that it turns us against", friendsTargeted(deal), -scruple)
        .against(peace.isPresent() ? WORTHWHILE : allied ? 0 : JointPlans.NOTICEABLE);
  }

  private static boolean isBarePact(Term deal) {
    return deal.parts().stream().allMatch(Term.Agreement.class::isInstance);
  }

  private boolean isBrief(Term deal) {
    return deal.parts().stream().filter(Clauses::isPeace).noneMatch(this::lasts);
  }

  /** Whether a term goes on beyond this year. */
  private boolean lasts(Term part) {
    Term core = Clauses.withoutNot(part);
    return core instanceof Term.Timed timed
        && !timed.time().equals(Time.NOW)
        && timed.time().last().map(it -> it.year() > office.position.phase().year()).orElse(true);
  }

  /** What no search of one season sees: centres and powers that we would leave alone for good. */
  private double forsworn(Term deal) {
    List<Term> restraints =
        deal.parts().stream().filter(it -> lasts(it) && !Clauses.isPeace(it)).toList();
    Duties ours = commitments.dutiesOf(office.self, restraints);
    double cost = ours.spared.size();
    for (Province province : ours.keepOut) {
      Optional<Power> owner = office.position.owner(province);
      if (office.position.board().isCenter(province) && !owner.equals(Optional.of(power))) {
        cost += owner.equals(Optional.of(office.self)) ? 1 : FORSWORN;
      }
    }
    Duties theirs = commitments.dutiesOf(power, restraints);
    long spared =
        theirs.keepOut.stream()
            .filter(it -> !ours.keepOut.contains(it) && office.position.board().isCenter(it))
            .count();
    return Math.max(0, cost - FORSWORN * Math.min(spared, 2));
  }

  private int friendsTargeted(Term deal) {
    return (int)
        Agreement.of(power, deal).enemies().stream()
            .filter(
                it -> office.memory.isAtPeaceWith(it) || office.memory.dossier(it).offersPeace())
            .count();
  }

  /** Simulates this season with the deal and without it. */
  private Gains gains(Term deal, boolean newPeace) {
    if (deal.parts().stream().allMatch(part -> Ways.doer(part).isPresent())) {
      return new JointPlans(office, power).gains(deal).orElse(new Gains(UNTRIED, 0));
    }
    Theatre theatre = office.theatre();
    boolean touching =
        theatre.canStrike(office.self, power) || theatre.canStrike(power, office.self);
    if (isBarePact(deal) && !(newPeace && touching)) {
      // It changes no order of this season. News, or a closer tie with an ally, is a small good.
      return new Gains(newPeace ? 0 : JointPlans.NOTICEABLE, 0);
    }
    double ours =
        office
            .staff()
            .gainUnder(
                commitments.dutiesUnder(deal),
                commitments.expecting(commitments.expectations(), power, List.of(deal)))
            .orElse(isBarePact(deal) ? 0 : UNTRIED);
    return new Gains(ours, 0);
  }

  private boolean believes(Term deal, double theirGain) {
    boolean asksNothingOfThem =
        !Clauses.hasPeace(deal) && commitments.dutiesOf(power, List.of(deal)).isEmpty();
    return asksNothingOfThem || office.decide(Choice.Topic.BELIEVE, credence(theirGain));
  }

  /** Whether the power will do its part: by its loyalty, and by what it gains from doing it. */
  Explanation<String> credence(double theirGain) {
    return new Weighing(power.displayName() + "'s promise", "believed")
        .with("the giver's loyalty", office.beliefs().loyalty(power).value(), 1)
        .with("what keeping it brings the giver", Math.max(-1, Math.min(1, theirGain)), 0.15)
        .withAny("the giver's regard for us", office.beliefs().regard(power).value() - 0.5, 0.1)
        .withAny("a recent betrayal", Math.min(1, office.memory.dossier(power).grudge), -0.5)
        .against(CREDIBLE);
  }
}

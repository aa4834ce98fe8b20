package dev.diplomat.agent;

import dev.diplomat.agent.Appraisal.Reply;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.explain.Explanation;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Weighs strategies on the front with one power: with its deals and without them. */
final class Front extends GoalProcess {
  /** What a new pact must be worth, in centres. */
  static final double WORTHWHILE = Tuning.of("worthwhile", 0.0);

  /** A deal that falls short by less gets a weak yes, and one that passes by more a strong one. */
  private static final double NEARLY = 0.2;

  private static final double HANDSOMELY = 0.6;
  private static final double CREDIBLE = Tuning.of("credible", 0.5);

  /** A brief search sees only one season of a pact, and that through much noise. */
  private static final double ONE_SEASON_OF_PEACE = Tuning.of("season", 0.2);

  /** No surprise attack is taken to gain more, so a pact worth more is kept without a search. */
  private static final double RICHEST_STAB = Tuning.of("richest", 1.5);

  private static final double STAB = Tuning.of("stab", 0.7);
  private static final double STICKY = Tuning.of("sticky", 1);

  private final Power power;

  Front(Office office, Power power) {
    super(office, Type.FRONT, Optional.of(power));
    this.power = power;
  }

  @Override
  void handle(Note note) {
    if (note instanceof Note.Review) {
      review();
    } else if (note instanceof Note.Appraise request) {
      tellCorrespondents(new Note.Appraised(request, appraise(request.deal())));
    } else if (note instanceof Note.FindPlan) {
      new JointPlans(office, power).find().forEach(this::tellCorrespondents);
    }
  }

  private String name() {
    return power.displayName();
  }

  /** Keep, change or break: step 3 of section 5 of the paper. */
  private void review() {
    List<Agreement> agreements = office.beliefs().agreements(power);
    if (agreements.isEmpty()) {
      return;
    }
    Term all = Terms.allOf(agreements.stream().map(Agreement::terms).toList());
    double trust = office.commitments.trust(power);
    double loyalty = office.personality.loyalty();
    double strength = agreements.get(0).strength();
    double threshold = STICKY * (0.1 + 1.2 * loyalty) * (0.5 + strength) * (0.5 + trust);
    Weighing question = new Weighing("The agreement with " + name(), "ended");
    boolean tempted = !Clauses.hasPeace(all);
    if (Clauses.hasPeace(all)) {
      Peace peace = Peace.with(power, office);
      peace.addTo(question, -1);
      tempted =
          office.theatre().canStrike(office.self, power)
              && STAB * RICHEST_STAB - peace.worth() >= threshold;
      for (Agreement agreement : agreements) {
        double revised = (agreement.strength() + peace.strength(trust)) / 2;
        office.memory.beliefs = office.beliefs().withAgreement(agreement.withStrength(revised));
      }
    }
    // A scrupulous agent gives notice first, so it has nothing to gain this season.
    double gain = tempted && !office.personality.isScrupulous() ? gainWithout(all) : 0;
    Explanation<String> answer =
        question.with("gain from breaking it now", gain, STAB).against(threshold);
    if (office.decide(Choice.Topic.BREAK, answer)) {
      abandon(all, answer, gain);
    } else if (Clauses.hasPeace(all)) {
      considerChange(all, threshold);
    }
  }

  /** The peace is kept, but other terms beside it may be worth shaking off. */
  private void considerChange(Term all, double threshold) {
    Optional<Term> burdens =
        Clauses.joined(
            all.parts().stream()
                .filter(part -> part instanceof Term.KeepOut || part instanceof Term.Share)
                .toList());
    if (burdens.isPresent() && office.outbox.isOpen()) {
      Explanation<String> answer =
          new Weighing("The agreement with " + name(), "changed")
              .with("gain from keeping only the peace", gainWithout(burdens.get()), 1)
              .against(threshold / 2);
      if (office.decide(Choice.Topic.BREAK, answer)) {
        office.memory.remark(answer.text());
        tellCorrespondents(new Note.Abandon(burdens.get(), true));
      }
    }
  }

  private double gainWithout(Term dropped) {
    Duties duties = new Duties(office.position, office.self, office.memory.draft);
    for (Agreement agreement : office.commitments.binding()) {
      Clauses.without(
              agreement.terms(), agreement.ally().equals(power) ? dropped.parts() : List.of())
          .ifPresent(duties::add);
    }
    return Math.max(
        0, office.staff().gainUnder(duties, office.commitments.expectations()).orElse(0.0));
  }

  private void abandon(Term terms, Explanation<String> why, double surprise) {
    boolean pretends =
        deceives("The end of the agreement with " + name(), "kept secret", 0.2 + surprise);
    office.memory.remark(why.text());
    tellCorrespondents(new Note.Abandon(terms, !pretends));
  }

  private boolean deceives(String subject, String participle, double gain) {
    return office.decide(
        Choice.Topic.DECEIVE, Candor.deception(subject, participle, gain, office.personality));
  }

  private Appraisal appraise(Term deal) {
    Commitments commitments = office.commitments;
    boolean allied = office.memory.isAtPeaceWith(power);
    boolean newPeace = Clauses.hasPeace(deal) && !allied;
    Optional<Peace> peace = newPeace ? Optional.of(Peace.with(power, office)) : Optional.empty();
    if (office.memory.dossier(power).feignsPeace()) {
      // To refuse anything now would arouse suspicion.
      return new Appraisal(Reply.FEIGNED, 0);
    }
    JointPlans.Gains gains = gains(deal, newPeace);
    double theirs = peace.map(Peace::theirFuture).orElse(0.0) + gains.theirs();
    if (!believes(deal, theirs)) {
      return new Appraisal(Reply.NEVER, 0);
    }
    Weighing question = new Weighing(name() + "'s suggestion", "accepted");
    peace.ifPresent(it -> it.addTo(question, 1));
    if (allied) {
      question.withAny("value as a favour to an ally", JointPlans.favor(gains.theirs()), 1);
    }
    double scruple =
        office.personality.isScrupulous() ? 1000 : 0.5 + 6 * office.personality.loyalty();
    Explanation<String> answer =
        question
            .with("gain this season", gains.ours(), newPeace ? ONE_SEASON_OF_PEACE : 1)
            .withAny("clash with other promises", commitments.fits(deal) ? 0 : 1, -scruple)
            .withAny("number of friends that it turns us against", friendsTargeted(deal), -scruple)
            .against(newPeace ? WORTHWHILE : allied ? 0 : JointPlans.NOTICEABLE);
    double margin = Weighing.margin(answer);
    if (office.decide(Choice.Topic.ACCEPT, answer)) {
      office.memory.remark(answer.text());
      double trust = commitments.trust(power);
      double strength =
          peace.map(it -> it.strength(trust)).orElse(trust * Math.min(1, 0.3 + margin));
      return new Appraisal(margin > HANDSOMELY ? Reply.EAGER : Reply.YES, strength);
    } else if (newPeace && deceives("A yes to " + name(), "feigned", 0.2)) {
      return new Appraisal(Reply.FEIGNED, 0);
    }
    return new Appraisal(margin > -NEARLY ? Reply.PERHAPS : Reply.NO, 0);
  }

  private long friendsTargeted(Term deal) {
    return Agreement.of(power, deal).enemies().stream()
        .filter(office.memory::isAtPeaceWith)
        .count();
  }

  /** Simulates this season with the deal and without it. What we cannot afford to try is a loss. */
  private JointPlans.Gains gains(Term deal, boolean newPeace) {
    Commitments commitments = office.commitments;
    if (deal.parts().stream().allMatch(part -> Ways.doer(part).isPresent())) {
      return new JointPlans(office, power).gains(deal).orElse(new JointPlans.Gains(-1, 0));
    }
    boolean onlyPact = deal.parts().stream().allMatch(Term.Agreement.class::isInstance);
    boolean touching =
        office.theatre().canStrike(office.self, power)
            || office.theatre().canStrike(power, office.self);
    if (onlyPact && !(newPeace && touching && ONE_SEASON_OF_PEACE > 0)) {
      return new JointPlans.Gains(newPeace ? 0 : JointPlans.NOTICEABLE, 0);
    }
    double ours =
        office
            .staff()
            .gainUnder(
                commitments.dutiesUnder(deal),
                commitments.expecting(commitments.expectations(), power, List.of(deal)))
            .orElse(onlyPact ? 0.0 : -1.0);
    return new JointPlans.Gains(ours, 0);
  }

  /** Whether the power will do its part: by its loyalty, and by what it gains from doing it. */
  private boolean believes(Term deal, double theirGain) {
    if (!Clauses.hasPeace(deal) && office.commitments.dutiesOf(power, List.of(deal)).isEmpty()) {
      return true;
    }
    return office.decide(Choice.Topic.BELIEVE, credence(office, power, theirGain));
  }

  static Explanation<String> credence(Office office, Power power, double theirGain) {
    return new Weighing(power.displayName() + "'s promise", "believed")
        .with("giver's loyalty", office.beliefs().loyalty(power).value(), 1)
        .with("worth to its giver", Math.max(-1, Math.min(1, theirGain)), 0.15)
        .withAny("giver's warmth towards us", office.beliefs().regard(power).value() - 0.5, 0.1)
        .withAny("nearness to a betrayal", Math.min(1, office.memory.dossier(power).grudge), -0.5)
        .against(CREDIBLE);
  }
}

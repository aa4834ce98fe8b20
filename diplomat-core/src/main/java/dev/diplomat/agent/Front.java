package dev.diplomat.agent;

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
  /** No surprise attack is taken to gain more, so a pact worth more is kept without a search. */
  private static final double RICHEST_STAB = 1.5;

  /** The share of a surprise attack's gain that is expected to last. */
  private static final double STAB = 0.7;

  /** So near to victory, in centres, that one stab may win the game. */
  private static final int LAST_STEP = 3;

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
      tellCorrespondents(
          new Note.Appraised(request, new Appraiser(office, power).appraise(request.deal())));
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
    double threshold = (0.1 + 1.2 * loyalty) * (0.5 + strength) * (0.5 + trust);
    Weighing question = new Weighing("The agreement with " + name(), "ended");
    boolean tempted = !Clauses.hasPeace(all);
    if (Clauses.hasPeace(all)) {
      Peace peace = Peace.with(power, office);
      peace.addTo(question, -1);
      tempted =
          office.theatre().canStrike(office.self, power)
              && (STAB * RICHEST_STAB - peace.worth() >= threshold || isCloseToVictory());
      for (Agreement agreement : agreements) {
        double revised = (agreement.strength() + peace.strength(trust)) / 2;
        office.memory.beliefs = office.beliefs().withAgreement(agreement.withStrength(revised));
      }
    }
    // A scrupulous agent gives notice first, so it has nothing to gain this season.
    double gain = tempted && !office.personality.isScrupulous() ? gainWithout(all) : 0;
    Explanation<String> answer =
        question.with("the profit of breaking it now", gain, STAB).against(threshold);
    if (office.decide(Choice.Topic.BREAK, answer)) {
      abandon(all, answer, gain);
    } else if (Clauses.hasPeace(all)) {
      considerChange(all, threshold);
    }
  }

  private boolean isCloseToVictory() {
    int needed =
        office.position.board().victoryCenters() - office.position.centerCount(office.self);
    return needed <= LAST_STEP;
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
              .with("the profit of keeping only the peace", gainWithout(burdens.get()), 1)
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
        Candor.deceives(
            office,
            "The end of the agreement with " + name(),
            "kept secret",
            Candor.PETTY_GAIN + surprise);
    office.memory.remark(why.text() + (pretends ? " " + name() + " is not told." : ""));
    tellCorrespondents(new Note.Abandon(terms, !pretends));
  }
}

package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How a desk answers questions: truly, falsely, or not at all. */
final class Candor {
  /** What a deceit brings, in centres, where no search can say. */
  static final double PETTY_GAIN = 0.2;

  /** What we hold to be so, and whether we could stand by it. */
  private record Opinion(boolean holds, boolean certain) {
    Opinion denied() {
      return new Opinion(!holds, certain);
    }
  }

  private final Office office;
  private final Power self;
  private final Power asker;

  Candor(Office office, Power asker) {
    this.office = office;
    this.self = office.self;
    this.asker = asker;
  }

  /** Whether to deceive for some gain, in centres. At loyalty 1 no gain is enough. */
  static boolean deceives(Office office, String subject, String participle, double gain) {
    double loyalty = office.personality.loyalty();
    return office.decide(
        Choice.Topic.DECEIVE,
        new Weighing(subject, participle)
            .with("the gain from deceit", gain, 1 - loyalty)
            .with("our loyalty", loyalty, -1)
            .against(-0.1));
  }

  /** Answers; or returns a deed that the asker wants spelled out, but that is not yet agreed. */
  Optional<Term> answer(Message message, Body.Question question) {
    Term term = question.term();
    if (!question.problems(office.position.board()).isEmpty()) {
      return Optional.empty();
    }
    switch (question.kind()) {
      case WHETHER -> opinion(term).ifPresent(opinion -> say(message, term, opinion));
      case WHY -> argument().ifPresent(reason -> office.outbox.send(asker, Body.declare(reason)));
      case HOW -> {
        if (Ways.doer(term).equals(Optional.of(self))) {
          return tellHow(term);
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Term> tellHow(Term deed) {
    List<Order> promised = office.commitments.duties(it -> it.ally().equals(asker)).orders;
    Optional<Order> way =
        Ways.of(deed, office.position, promised).stream().filter(promised::contains).findFirst();
    way.ifPresent(order -> office.outbox.send(asker, Body.declare(Terms.perform(order))));
    return way.isPresent() ? Optional.empty() : Optional.of(deed);
  }

  private void say(Message message, Term term, Opinion opinion) {
    Term core = Clauses.withoutNot(term);
    boolean coreHolds = opinion.holds() != (term instanceof Term.Not);
    boolean lies =
        coreHolds
            && isHostile(core)
            && deceives(office, "The answer to " + asker.displayName(), "falsified", 1);
    office.outbox.answer(
        message,
        opinion.holds() != lies,
        opinion.certain() || lies ? Strength.NORMAL : Strength.WEAK);
  }

  /** Whether the asker would be warned by learning that this is so. */
  private boolean isHostile(Term term) {
    if (term instanceof Term.Intention intention) {
      return isHostile(intention.term());
    } else if (term instanceof Term.MoveAgainst attack) {
      return attack.power().equals(self) && attack.enemy().equals(asker);
    } else if (term instanceof Term.Attack attack) {
      return attack.power().equals(self) && office.theatre().holds(asker, attack.target());
    } else if (term instanceof Term.Cooperation plot) {
      return plot.parties().contains(self) && plot.enemies().contains(asker);
    }
    return term instanceof Term.Relation relation
        && !relation.friends()
        && relation.powers().containsAll(List.of(self, asker));
  }

  private Optional<Opinion> opinion(Term term) {
    if (term instanceof Term.Not not) {
      return not.term() instanceof Term.Not
          ? Optional.empty()
          : opinion(not.term()).map(Opinion::denied);
    } else if (term instanceof Term.Intention intention && intention.power().equals(self)) {
      return opinion(intention.term());
    } else if (Ways.doer(term).equals(Optional.of(self))) {
      return ownPlans(term);
    } else if (term instanceof Term.Agreement pact && pact.parties().contains(self)) {
      return Optional.of(new Opinion(isInTable(pact), true));
    } else if (term instanceof Term.Relation relation
        && relation.powers().size() == 2
        && relation.powers().contains(self)) {
      Power other =
          relation.powers().stream().filter(it -> !it.equals(self)).findFirst().orElseThrow();
      if (office.memory.isAtPeaceWith(other)) {
        boolean sincere = !office.memory.dossier(other).feignsPeace();
        return Optional.of(new Opinion(relation.friends() == sincere, true));
      }
    }
    double fit = office.beliefs().fit(term);
    return fit == 0 ? Optional.empty() : Optional.of(new Opinion(fit > 0, Math.abs(fit) > 0.5));
  }

  private boolean isInTable(Term.Agreement asked) {
    for (Agreement agreement : office.beliefs().agreements()) {
      boolean same =
          asked instanceof Term.Cooperation plot
              ? agreement.isPact() && agreement.enemies().containsAll(plot.enemies())
              : asked instanceof Term.NonAggression
                  ? agreement.isPact()
                  : agreement.terms().parts().contains(asked);
      if (same && asked.parties().contains(agreement.ally())) {
        return true;
      }
    }
    return false;
  }

  /** What we are bound to is certain. The rest may change, so a scrupulous agent does not say. */
  private Optional<Opinion> ownPlans(Term deed) {
    Term.Timed timed = (Term.Timed) deed;
    if (!Ways.includes(timed.time(), office.position.phase())) {
      return Optional.empty();
    }
    Duties duties =
        office.commitments.duties(
            it ->
                office.beliefs().agreements(it.ally()).stream()
                    .anyMatch(own -> own.terms().equals(it.terms())));
    List<Order> ways = Ways.of(deed, office.position, List.of());
    if (ways.stream().anyMatch(duties.orders::contains)) {
      return Optional.of(new Opinion(true, true));
    } else if (deed instanceof Term.MoveAgainst attack && duties.spared.contains(attack.enemy())) {
      return Optional.of(new Opinion(false, true));
    } else if (office.personality.isScrupulous()) {
      return Optional.empty();
    }
    return office
        .staff()
        .draft()
        .map(
            orders ->
                new Opinion(deed.judge(office.position, orders).keptBy().contains(self), false));
  }

  /** A true reason for the asker to want peace with us: the enemy that it has elsewhere. */
  Optional<Term> argument() {
    Beliefs beliefs = office.beliefs();
    return office
        .menace()
        .filter(menace -> !menace.powers().contains(asker))
        .map(Menace::warning)
        .or(
            () ->
                office.position.survivors().stream()
                    .filter(it -> !it.equals(self) && beliefs.relation(asker, it).warmth() < 0)
                    .min(Comparator.comparingDouble(it -> beliefs.relation(asker, it).warmth()))
                    .map(enemy -> Terms.enemies(asker, enemy)));
  }
}

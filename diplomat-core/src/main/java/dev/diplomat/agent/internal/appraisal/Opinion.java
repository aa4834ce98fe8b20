package dev.diplomat.agent.internal.appraisal;

import com.google.common.collect.ImmutableSet;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What we hold to be so, and whether we could stand by it. */
public record Opinion(boolean holds, boolean certain) {
  private static final Opinion SURELY = new Opinion(true, true);
  private static final Opinion SURELY_NOT = new Opinion(false, true);

  /** Our opinion of a statement that a power asks about, if we have one. */
  public static Optional<Opinion> of(AgentSituation situation, Term term, Power asker) {
    boolean meant = situation.memory().dossier(asker).feigned().isEmpty();
    return through(
        term,
        core ->
            ofCore(situation, core).or(() -> asAgreed(situation, core, asker).filter(it -> meant)));
  }

  private static Optional<Opinion> asAgreed(AgentSituation situation, Term term, Power ally) {
    return Optional.of(SURELY).filter(it -> situation.memory().isAgreed(ally, term));
  }

  /**
   * What a power should be told, if it is to suspect nothing. An ally hears what would be so if we
   * meant to keep all that is agreed, whether we do or not. Empty where the truth does no harm.
   */
  public static Optional<Opinion> toShow(AgentSituation situation, Term term, Power asker) {
    return through(
        term,
        core -> {
          Optional<Term> deed = ownDeed(situation, core);
          if (deed.isPresent()) {
            return situation.memory().dossier(asker).feigned().isEmpty()
                ? Optional.empty()
                : ofPlans(situation, deed.get(), owedTo(situation, asker));
          } else if (core instanceof Term.Relation relation
              && relation.powers().equals(ImmutableSet.of(situation.power(), asker))) {
            return Optional.of(new Opinion(relation.friends(), true))
                .filter(it -> situation.memory().isAtPeaceWith(asker));
          }
          return isPlotAgainst(core, situation.power(), asker)
              ? Optional.of(SURELY_NOT)
              : asAgreed(situation, core, asker);
        });
  }

  /** What a statement says that we ourselves do, or mean to do. */
  public static Optional<Term> ownDeed(Situation situation, Term term) {
    if (term instanceof Term.Intention intention && intention.power().equals(situation.power())) {
      return ownDeed(situation, Clauses.withoutNot(intention.term()));
    }
    return Optional.of(term)
        .filter(it -> PromiseOrders.doer(it).equals(Optional.of(situation.power())));
  }

  /** The order by which we do a deed, if one was promised to the asker. */
  public static Optional<Order> promisedWay(AgentSituation situation, Term deed, Power asker) {
    Duties owed = owedTo(situation, asker);
    return PromiseOrders.of(deed, situation.position(), owed.orders()).stream()
        .filter(owed.orders()::contains)
        .findFirst();
  }

  /** Whether a deed of ours would break what is agreed with the asker, however it were done. */
  public static boolean isRuledOut(AgentSituation situation, Term deed, Power asker) {
    return rulesOut(owedTo(situation, asker), deed, situation.position());
  }

  /** What a power takes us to be bound to, whether we mean to keep it or not. */
  private static Duties owedTo(AgentSituation situation, Power ally) {
    Duties owed =
        new Duties(situation.position(), situation.power(), situation.search().knownDraft());
    situation.beliefs().agreements(ally).forEach(it -> owed.add(it.terms()));
    return owed;
  }

  private static boolean rulesOut(Duties duties, Term deed, Position position) {
    return deed instanceof Term.MoveAgainst attack
        ? duties.spared().contains(attack.enemy())
        : PromiseOrders.of(deed, position, List.of()).stream()
            .noneMatch(it -> duties.mended(List.of(it)).contains(it));
  }

  /** Takes the denials off a statement, also those inside an intention, and puts them back on. */
  private static Optional<Opinion> through(Term term, Function<Term, Optional<Opinion>> judge) {
    if (term instanceof Term.Not not) {
      return through(not.term(), judge).map(it -> new Opinion(!it.holds, it.certain));
    } else if (term instanceof Term.Intention it && it.term() instanceof Term.Not not) {
      return through(Terms.not(Terms.intends(it.power(), not.term())), judge);
    }
    return judge.apply(term);
  }

  private static Optional<Opinion> ofCore(AgentSituation situation, Term term) {
    Power self = situation.power();
    Optional<Term> deed = ownDeed(situation, term);
    if (deed.isPresent()) {
      // An offer that has yet to be taken up binds us, but is nothing to tell as certain.
      Duties duties =
          situation.commitments().duties(it -> situation.memory().isAgreed(it.ally(), it.terms()));
      return ofPlans(situation, deed.get(), duties);
    } else if (term instanceof Term.Intention intention && intention.power().equals(self)) {
      return ofCore(situation, intention.term());
    } else if (term instanceof Term.Agreement pact && pact.parties().contains(self)) {
      return Optional.of(new Opinion(isInTable(situation.beliefs(), pact), true));
    } else if (term instanceof Term.Relation relation
        && relation.powers().size() == 2
        && relation.powers().contains(self)) {
      Power other =
          relation.powers().stream().filter(it -> !it.equals(self)).findFirst().orElseThrow();
      if (situation.memory().isAtPeaceWith(other)) {
        return Optional.of(
            new Opinion(relation.friends() == (situation.memory().friendship(other) > 0), true));
      }
    }
    double fit = situation.beliefs().fit(term);
    return fit == 0
        ? Optional.empty()
        : Optional.of(new Opinion(fit > 0, Math.abs(fit) > situation.parameters().certainFit()));
  }

  private static boolean isPlotAgainst(Term term, Power self, Power asker) {
    return term instanceof Term.Intention intention
        ? isPlotAgainst(intention.term(), self, asker)
        : term instanceof Term.Cooperation plot
            && plot.parties().contains(self)
            && plot.enemies().contains(asker);
  }

  private static boolean isInTable(Beliefs beliefs, Term.Agreement asked) {
    for (Agreement agreement : beliefs.agreements()) {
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

  /** What duties settle is certain. The rest may change, so a scrupulous agent does not say. */
  private static Optional<Opinion> ofPlans(AgentSituation situation, Term deed, Duties duties) {
    Position position = situation.position();
    if (!PromiseOrders.includes(((Term.Timed) deed).time(), position.phase())) {
      return Optional.empty();
    } else if (PromiseOrders.of(deed, position, List.of()).stream()
        .anyMatch(duties.orders()::contains)) {
      return Optional.of(SURELY);
    } else if (rulesOut(duties, deed, position)) {
      return Optional.of(SURELY_NOT);
    } else if (situation.settings().isScrupulous()) {
      return Optional.empty();
    }
    return situation
        .intendedOrders()
        .map(duties::mended)
        .map(
            orders ->
                new Opinion(
                    deed.judge(position, orders).keptBy().contains(situation.power()), false));
  }
}

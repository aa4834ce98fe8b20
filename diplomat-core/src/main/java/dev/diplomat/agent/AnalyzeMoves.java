package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Learns from each phase that is played: relations, characters, and who kept their word. */
final class AnalyzeMoves extends GoalProcess {
  /** Movement phases for which a betrayal is answered with hostility and disbelief. */
  private static final int GRUDGE = 5;

  private static final int MOST_NEWS = 4;

  private final Memory memory;

  /** Follows the mail of phases at which we were not present. */
  private PromiseLedger ledger = PromiseLedger.empty();

  AnalyzeMoves(Office office) {
    super(office, Type.ANALYZE_MOVES, Optional.empty());
    this.memory = office.memory;
  }

  @Override
  void handle(Note note) {
    if (note instanceof Note.Missed missed) {
      memory.enter(missed.phase());
      ledger = ledger.withMessages(missed.mail());
      readBack(missed.phase(), missed.mail());
    } else if (note instanceof Note.Played played) {
      Adjudication phase = played.phase();
      Phase when = phase.before().phase();
      memory.enter(when);
      ledger = ledger.after(List.of(), phase);
      if (office.settings.learns()) {
        noteBetrayals(phase);
      }
      memory.beliefs = memory.beliefs.after(phase);
      memory.analyzed = Optional.of(when);
      boolean quiet =
          phase.before().board().centers().stream()
              .allMatch(center -> phase.before().owner(center).equals(phase.after().owner(center)));
      memory.quietSeasons = quiet ? memory.quietSeasons + (when.isMovement() ? 1 : 0) : 0;
    }
  }

  /** Takes on what our seat agreed and called off without us. */
  private void readBack(Phase when, List<Message> mail) {
    for (Message message : mail) {
      memory.beliefs = memory.beliefs.withMessage(when, message);
      List<Power> others =
          message.sender().equals(office.self)
              ? List.copyOf(message.recipients())
              : List.of(message.sender());
      Optional<Term> cancelled = Clauses.joined(Clauses.cancelled(message.body()));
      if (cancelled.isPresent()) {
        others.forEach(
            other -> memory.beliefs = memory.beliefs.withoutTerms(other, cancelled.get()));
      }
    }
    for (Agreement agreement : ledger.agreements(office.self)) {
      memory.beliefs = memory.beliefs.withAgreement(agreement);
    }
  }

  private void noteBetrayals(Adjudication phase) {
    for (Agreement agreement : memory.beliefs.agreements()) {
      Power ally = agreement.ally();
      if (agreement.isPact() && agreement.terms().judge(phase).brokenBy().contains(ally)) {
        memory.dossier(ally).grudge = GRUDGE;
        Term news = Terms.reputation(ally, Term.Reputation.Trait.DISLOYAL);
        if (!memory.news.contains(news) && memory.news.size() < MOST_NEWS) {
          memory.news.add(news);
        }
      }
    }
  }
}

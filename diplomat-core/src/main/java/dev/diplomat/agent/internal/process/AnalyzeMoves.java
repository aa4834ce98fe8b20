package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Set;

/** Learns from each phase that is played: relations, characters, and who kept their word. */
final class AnalyzeMoves implements GoalProcess {
  private final MemoryWriter memory;
  private final boolean learns;

  /** Follows the mail of phases at which we were not present. */
  private PromiseLedger ledger = PromiseLedger.empty();

  AnalyzeMoves(MemoryWriter memory, boolean learns) {
    this.memory = memory;
    this.learns = learns;
  }

  @Override
  public void handle(Note note) {
    if (note instanceof Note.Missed missed) {
      memory.enter(missed.phase());
      ledger = ledger.withMessages(missed.mail());
      readBack(missed.phase(), missed.mail());
    } else if (note instanceof Note.Played played) {
      Adjudication phase = played.orders().phase();
      memory.enter(phase.before().phase());
      ledger = ledger.after(List.of(), phase);
      if (learns) {
        noteBetrayals(played.orders());
      }
      takeAtTheirWord();
      memory.learn(played.orders());
    }
  }

  /** Takes on what our seat agreed and called off without us. */
  private void readBack(Phase when, List<Message> mail) {
    Power self = memory.now().self();
    for (Message message : mail) {
      memory.changeBeliefs(it -> it.withMessage(when, message));
      Set<Power> others =
          message.sender().equals(self) ? message.recipients() : Set.of(message.sender());
      Clauses.joined(Clauses.cancelled(message.body()))
          .ifPresent(
              terms ->
                  others.forEach(
                      other -> memory.changeBeliefs(it -> it.withoutTerms(other, terms))));
    }
    ledger
        .agreements(self)
        .forEach(agreement -> memory.changeBeliefs(it -> it.withAgreement(agreement)));
  }

  /** Orders that a power announced, and that we counted on, are judged as its promises are. */
  private void takeAtTheirWord() {
    memory
        .now()
        .dossiers()
        .forEach(
            (power, dossier) ->
                Clauses.joined(dossier.announced())
                    .ifPresent(
                        said ->
                            memory.changeBeliefs(
                                it -> it.withAgreement(Agreement.of(power, said)))));
  }

  private void noteBetrayals(KnownOrders orders) {
    for (Agreement agreement : memory.now().beliefs().agreements()) {
      if (agreement.isPact() && orders.broke(agreement.ally(), agreement.terms())) {
        memory.betrayedBy(agreement.ally());
      }
    }
  }
}

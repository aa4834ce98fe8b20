package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Message;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** The controller's door to the outside: it hands what the host brings to the right processes. */
final class Reception {
  private final Office office;
  private final Memory memory;

  Reception(Office office) {
    this.office = office;
    this.memory = office.memory;
  }

  /**
   * Catches up with the game, opens the season if it is new, and gives the mail to the desks.
   *
   * @param early phases that were shown before the first turn
   */
  void admit(List<Adjudication> early) {
    Turn turn = office.turn;
    List<Message> mail = office.settings.talks() ? turn.mail() : List.of();
    if (memory.phase.isEmpty()) {
      mail = takeOver(early, mail);
    } else {
      catchUp();
    }
    memory.enter(turn.phase());
    if (turn.phase().isMovement() && !memory.reviewed) {
      memory.reviewed = true;
      office.run(office.grandFront(), new Note.SeasonOpens());
    }
    for (Message message : mail) {
      for (Power other : turn.board().powers()) {
        boolean sent = message.sender().equals(office.self) && message.recipients().contains(other);
        if (!other.equals(office.self) && (sent || message.sender().equals(other))) {
          office.send(office.desk(other), new Note.Mail(message));
        }
      }
    }
    office.controller.run();
  }

  /** Reads all that the seat has been through, and returns the mail that it has yet to answer. */
  private List<Message> takeOver(List<Adjudication> early, List<Message> mail) {
    // Deals that the host has told us of are about the present, and must not be tried on the past.
    List<Agreement> told = memory.beliefs.agreements();
    told.forEach(it -> memory.beliefs = memory.beliefs.withoutTerms(it.ally(), it.terms()));
    catchUp();
    early.stream().filter(memory::isNews).forEach(this::analyze);
    memory.enter(office.turn.phase());
    told.forEach(it -> memory.beliefs = memory.beliefs.withAgreement(it));
    List<Message> sent = office.turn.sent();
    if (mail.isEmpty() || sent.isEmpty()) {
      return mail;
    }
    office.run(office.analyzeMoves(), new Note.Missed(office.turn.phase(), mail));
    return mail.subList(mail.indexOf(sent.get(sent.size() - 1)) + 1, mail.size());
  }

  private void catchUp() {
    List<Adjudication> past = office.turn.history().adjudications();
    int first = past.size();
    while (first > 0 && memory.isNews(past.get(first - 1))) {
      first--;
    }
    for (Adjudication played : past.subList(first, past.size())) {
      Phase phase = played.before().phase();
      if (office.settings.talks() && !memory.phase.equals(Optional.of(phase))) {
        List<Message> missed = office.turn.history().messages(phase);
        office.run(office.analyzeMoves(), new Note.Missed(phase, missed));
      }
      analyze(played);
    }
  }

  void analyze(Adjudication played) {
    office.run(office.analyzeMoves(), new Note.Played(played));
  }
}

package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.terms.DealReading;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Power;
import java.util.Optional;

/**
 * Conducts all dealings with one power. It tells what each message really is, and hands it to the
 * {@link Bargainer}, the {@link QuestionAnswerer} or the {@link ReportReader}.
 */
final class Desk implements GoalProcess {
  /**
   * Of one power's messages in a phase of rounds, later ones can only answer us or call something
   * off.
   */
  private static final int MOST_READ = 24;

  private final Power power;
  private final Turn turn;
  private final MemoryWriter memory;
  private final DaideSignals signals;
  private final Outbox outbox;
  private final Bargainer bargainer;
  private final QuestionAnswerer questions;
  private final ReportReader reports;

  Desk(
      Power power,
      Turn turn,
      MemoryWriter memory,
      DaideSignals signals,
      Outbox outbox,
      Bargainer bargainer,
      QuestionAnswerer questions,
      ReportReader reports) {
    this.power = power;
    this.turn = turn;
    this.memory = memory;
    this.signals = signals;
    this.outbox = outbox;
    this.bargainer = bargainer;
    this.questions = questions;
    this.reports = reports;
  }

  @Override
  public void handle(Note note) {
    if (note instanceof Note.Mail mail && mail.message().sender().equals(power)) {
      read(mail.message());
    } else if (note instanceof Note.Mail copy) {
      memory.changeOffers(it -> it.stampedBy(copy.message()));
      archive(copy.message());
    } else if (note instanceof Note.Appraised verdict) {
      bargainer.reply(verdict);
    } else if (note instanceof Note.Abandon decision) {
      bargainer.abandon(decision.terms(), decision.openly());
    } else if (note instanceof Note.GiveNotice) {
      bargainer.announceRevoked();
    } else if (!memory.now().dossier(power).mute()) {
      speak(note);
    }
  }

  private void speak(Note note) {
    if (note instanceof Note.Propose proposal) {
      bargainer.propose(proposal.agreement(), proposal.reason());
    } else if (note instanceof Note.Ask question) {
      outbox.send(power, Body.ask(question.deed()));
    } else if (note instanceof Note.Advise advice) {
      bargainer.advise(advice.orders());
    } else if (note instanceof Note.SuggestDraw draw) {
      outbox
          .send(power, Body.suggest(Terms.draw()))
          .flatMap(sent -> draw.reason())
          .ifPresent(outbox::because);
    } else if (note instanceof Note.Tell tell) {
      outbox.send(power, Body.declare(tell.news()));
    }
  }

  private void archive(Message message) {
    if (!memory.now().beliefs().archive().messages(turn.phase()).contains(message)) {
      memory.changeBeliefs(it -> it.withMessage(turn.phase(), message));
    }
  }

  private void read(Message message) {
    boolean attended = !turn.hasRounds() || memory.now().dossier(power).read() < MOST_READ;
    if (attended) {
      if (!memory.see(message)) {
        return;
      }
      archive(message);
      if (signals.take(message) || signals.isTakenBack(message)) {
        return;
      }
    }
    if (!memory.now().beliefs().agreements(power).isEmpty()) {
      Clauses.joined(Clauses.cancelled(message.body())).ifPresent(it -> memory.callOff(power, it));
    }
    boolean awaited = memory.now().offers().answeredBy(message).isPresent();
    bargainer.takeAnswer(message);
    if (attended) {
      if (!awaited) {
        changeOfMind(message).ifPresent(deal -> bargainer.consider(message, deal));
        foretold(message).ifPresent(deed -> memory.noteExpected(power, deed));
      }
      interpret(message);
    }
  }

  /** A yes to an offer of this season that is closed binds nobody, but suggests that deal anew. */
  private Optional<Term> changeOfMind(Message message) {
    if (!Clauses.isAcceptance(message.body())) {
      return Optional.empty();
    }
    return answeredBy(message)
        .filter(it -> it.body() instanceof Body.Suggestion)
        .flatMap(it -> Clauses.offered(it.body()))
        .filter(deal -> !(deal instanceof Term.Draw) && !memory.now().isAgreed(power, deal));
  }

  /** What the power says that it will do or not do, in answer to our question. */
  private Optional<Term> foretold(Message message) {
    return answeredBy(message)
        .map(Message::body)
        .filter(Body.Question.class::isInstance)
        .map(it -> ((Body.Question) it).term())
        .filter(deed -> Parts.isDeedOf(deed, power))
        .map(deed -> ((Body.Answer) message.body()).positive() ? deed : Terms.not(deed));
  }

  /** Our own message of this phase that a message answers. */
  private Optional<Message> answeredBy(Message message) {
    return memory.now().beliefs().archive().messages(turn.phase()).stream()
        .filter(it -> it.sender().equals(turn.power()) && it.recipients().contains(power))
        .filter(it -> message.body() instanceof Body.Answer answer && answer.answers(it))
        .findFirst();
  }

  private void interpret(Message message) {
    Body body = message.body();
    Optional<Term> offered = Clauses.offered(body);
    if (body instanceof Body.Question question) {
      if (outbox.limits().isOpen()) {
        questions.answer(message, question).ifPresent(deal -> bargainer.consider(message, deal));
      }
    } else if (offered.isEmpty()) {
      if (body instanceof Body.Suggestion) {
        outbox.answer(message, true, Strength.NORMAL);
      }
    } else if (!(body instanceof Body.Declaration declaration)) {
      if (body instanceof Body.Suggestion) {
        reports.leak(message, offered.get());
      }
      bargainer.consider(message, offered.get());
    } else if (!DealReading.isSuggestion(offered.get(), turn.power(), power)) {
      reports.hear(message, declaration);
    } else if (!memory.now().isAgreed(power, offered.get())) {
      bargainer.consider(message, offered.get());
    }
  }
}

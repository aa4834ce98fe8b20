package dev.diplomat.cli.seat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Message;
import dev.diplomat.language.Remark;
import dev.diplomat.language.Strength;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One person's mail at one turn, and the agreements that follow from it. The letters that came in
 * this phase are numbered from 1, which is less to type than the postmaster's numbers.
 */
final class Mailbox {
  private final Turn turn;
  private final SeatState seatState;
  private final Voices voices;
  private final Map<Phase, List<Message>> past = new LinkedHashMap<>();
  private final List<Message> current;
  private final List<PromiseOutcome> lastOutcomes = new ArrayList<>();
  private PromiseLedger ledger = PromiseLedger.empty();

  Mailbox(Turn turn, SeatState seatState, Voices voices) {
    this.voices = voices;
    this.turn = turn;
    this.seatState = seatState;
    for (Adjudication played : turn.history().adjudications()) {
      Phase phase = played.before().phase();
      List<Message> mail = turn.history().messages(phase);
      past.put(phase, mail);
      ledger = ledger.after(mail, played);
      if (played.before().awaitsOrders(turn.power())) {
        lastOutcomes.clear();
      }
      lastOutcomes.addAll(ledger.outcomes());
    }
    current = seatState.received.stream().limit(turn.round()).flatMap(List::stream).toList();
  }

  /** The mail of the phases that were played, oldest first. */
  Map<Phase, List<Message>> past() {
    return past;
  }

  /** What has come and gone in this phase. */
  List<Message> current() {
    return current;
  }

  /** That, and the outbox as it will be stamped. */
  List<Message> withOutbox() {
    return Stream.concat(current.stream(), stamp(seatState.outbox).stream()).toList();
  }

  /** Stamps drafts as the table would, and refuses those that it would refuse. */
  List<Message> stamp(List<Draft> drafts) {
    Postmaster post = Postmaster.of(turn.board(), turn.press());
    past.values().forEach(post::remember);
    post.remember(current);
    return post.send(turn.power(), drafts);
  }

  List<Message> letters() {
    return current.stream().filter(message -> !isOwn(message)).toList();
  }

  int number(Message letter) {
    return letters().indexOf(letter) + 1;
  }

  /** The letters that still wait for a yes or a no. */
  List<Message> open() {
    List<Message> all = withOutbox();
    return letters().stream()
        .filter(letter -> offer(letter).isPresent() || asksWhether(letter))
        .filter(letter -> all.stream().noneMatch(it -> isOwn(it) && answers(it, letter)))
        .toList();
  }

  /** The agreements in force, those included that the outbox will make. */
  List<Agreement> agreements() {
    return ledger.withMessages(withOutbox()).agreements(turn.power());
  }

  /** The promises broken, by the person or to them, since they last gave orders. */
  List<PromiseOutcome> breaches() {
    return lastOutcomes.stream()
        .filter(it -> it.promiser().equals(turn.power()) || it.promisee().equals(turn.power()))
        .filter(it -> !it.kept())
        .toList();
  }

  static Optional<Term> offer(Message message) {
    return offer(message.body());
  }

  static Optional<Term> offer(Body body) {
    if (body instanceof Body.Suggestion suggestion) {
      return Optional.of(suggestion.term());
    }
    return body instanceof Body.Answer answer ? answer.counter() : Optional.empty();
  }

  private static boolean asksWhether(Message message) {
    return message.body() instanceof Body.Question question
        && question.kind() == Body.Question.Kind.WHETHER;
  }

  private static boolean answers(Message reply, Message letter) {
    return reply.body() instanceof Body.Answer answer
        && reply.recipients().contains(letter.sender())
        && letter.recipients().contains(reply.sender())
        && answer.answers(letter);
  }

  boolean isOwn(Message message) {
    return message.sender().equals(turn.power());
  }

  /** The last season's mail with a power, and then what some of this season's holds of it. */
  List<Remark> remarks(Power other, List<Message> ofThisPhase) {
    List<Remark> remarks = new ArrayList<>();
    BiConsumer<Phase, List<Message>> add =
        (phase, mail) ->
            mail.stream()
                .filter(
                    it -> isOwn(it) ? it.recipients().contains(other) : it.sender().equals(other))
                .forEach(it -> remarks.add(Remark.of(phase, it)));
    past.keySet().stream()
        .filter(Phase::isMovement)
        .reduce((older, newer) -> newer)
        .ifPresent(last -> add.accept(last, past.getOrDefault(last, List.of())));
    add.accept(turn.phase(), ofThisPhase);
    return remarks;
  }

  /** Whether a message is shown in a program's words, and not as it was written. */
  boolean isWorded(Message message) {
    return voices.isProgram(message.sender()) && Conversation.words(message.body()).isEmpty();
  }

  /** A message for reading. A person's shows what was understood, and a program's is in words. */
  String show(Message message) {
    int number = number(message);
    String label = number > 0 ? "[" + number + "]" : "";
    String who = isOwn(message) ? "You" : message.sender().displayName();
    boolean toMeAlone = !isOwn(message) && message.recipients().size() == 1;
    return "%4s  %s%s: ".formatted(label, who, toMeAlone ? "" : " to " + recipients(message))
        + (isWorded(message) ? voices.words(message, context(message)) : formally(message));
  }

  /** Words such as "this fall" take their meaning from the phase in which they were written. */
  private TalkContext context(Message letter) {
    Position position = turn.position();
    List<Message> mail = current;
    for (Adjudication played : turn.history().adjudications()) {
      List<Message> then = past.getOrDefault(played.before().phase(), List.of());
      if (then.contains(letter)) {
        position = played.before();
        mail = then;
      }
    }
    Phase phase = position.phase();
    return TalkContext.of(position, letter.sender(), turn.power())
        .withGroup(letter.recipients().size() > 1)
        .withEarlier(
            mail.stream()
                .takeWhile(it -> !it.equals(letter))
                .filter(
                    it ->
                        it.sender().equals(letter.sender())
                            || (isOwn(it) && it.recipients().contains(letter.sender())))
                .map(it -> Remark.of(phase, it))
                .toList());
  }

  /** Exactly what a message says, with a term on each line. */
  String formally(Message message) {
    if (message.body() instanceof Body.Suggestion suggestion) {
      return switch (suggestion.strength()) {
            case WEAK -> "I tentatively suggest";
            case NORMAL -> "I suggest";
            case STRONG -> "I insist on";
          }
          + bullets(suggestion.term());
    } else if (message.body() instanceof Body.Question asked
        && asked.term() instanceof Term.Text words) {
      return "I ask \"" + Names.oneLine(words.text()) + "\"";
    } else if (message.body() instanceof Body.Answer answer) {
      return reply(answer)
          + " to "
          + answered(message, answer)
          + (answer.positive() && answer.strength() == Strength.WEAK ? ", which binds nobody" : "")
          + answer.counter().map(term -> "\n      But I suggest" + bullets(term)).orElse("");
    }
    return Conversation.words(message.body())
        .map(words -> "\"" + Names.oneLine(words) + "\"")
        .orElse(message.body().toString());
  }

  private String recipients(Message message) {
    List<Power> powers = List.copyOf(message.recipients());
    return powers.size() > 1 && powers.size() == turn.board().powers().size() - 1
        ? "all"
        : Names.powers(powers);
  }

  private static String reply(Body.Answer answer) {
    return switch (answer.strength()) {
      case WEAK -> answer.positive() ? "Probably yes" : "Probably not";
      case NORMAL -> answer.positive() ? "Yes" : "No";
      case STRONG -> answer.positive() ? "Yes, absolutely," : "No, absolutely not,";
    };
  }

  private String answered(Message reply, Body.Answer answer) {
    return Stream.concat(current.stream(), past.values().stream().flatMap(List::stream))
        .filter(letter -> answers(reply, letter))
        .findFirst()
        .map(
            letter ->
                isOwn(reply) && number(letter) > 0
                    ? "[" + number(letter) + "]"
                    : offer(letter).map(Mailbox::gist).orElse("\"" + letter.body() + "\""))
        .orElse(
            answer.to() instanceof Body.Quoted quoted
                ? "\"" + quoted.body() + "\""
                : "a message that you have not seen");
  }

  private static String gist(Term term) {
    List<Term> parts = term.parts();
    String more = parts.size() > 1 ? " and " + Names.count(parts.size() - 1, "more term") : "";
    return "\"" + phrase(parts.get(0)) + "\"" + more;
  }

  static String bullets(Term term) {
    List<Term> parts = term.parts();
    StringBuilder text = new StringBuilder();
    parts.forEach(
        part -> text.append(parts.size() > 1 ? "\n        - " : " ").append(phrase(part)));
    return text.toString();
  }

  static String phrase(Term term) {
    return term.toString().replaceFirst("^there is ", "");
  }
}

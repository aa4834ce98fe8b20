package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Message;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns what a person writes in their own words into letters. Each letter is shown as it was
 * understood, and a doubtful one is asked about before it is posted.
 */
final class FreeText {
  private final Console console;
  private final Turn turn;
  private final Mailbox mailbox;
  private final MailCommands mail;
  private final Voices voices;

  /** With each power, the words and replies of this round, and how much mail came before each. */
  private final Map<Power, List<Spoken>> spoken = new HashMap<>();

  private List<Power> asking = List.of();

  private record Spoken(int after, Remark remark) {}

  FreeText(Console console, Turn turn, Mailbox mailbox, MailCommands mail, Voices voices) {
    this.console = console;
    this.turn = turn;
    this.mailbox = mailbox;
    this.mail = mail;
    this.voices = voices;
  }

  /** Who has just asked what the person meant. Only the very next line can answer them. */
  List<Power> takeAsking() {
    List<Power> powers = asking;
    asking = List.of();
    return powers;
  }

  /** Writes to each power as if to it alone, and returns the terms that the words accept. */
  List<Term> write(List<Power> recipients, String text) {
    mail.checkTalking();
    Map<Body, List<Power>> letters = new LinkedHashMap<>();
    Map<Power, String> replies = new LinkedHashMap<>();
    List<Power> unsure = new ArrayList<>();
    for (Power other : recipients) {
      Conversation.Heard heard = voices.conversation(other).hear(text, context(other));
      boolean program = voices.isProgram(other);
      List<Body> bodies = new ArrayList<>(heard.bodies());
      if (heard.asksForConfirmation()) {
        unsure.add(other);
      } else if ((bodies.isEmpty() || !program) && allowsWords()) {
        bodies.add(0, Body.text(text));
      }
      bodies.forEach(body -> letters.computeIfAbsent(body, it -> new ArrayList<>()).add(other));
      if (heard.bodies().isEmpty() && !bodies.contains(Body.text(text))) {
        note(other, turn.power(), text);
      }
      // Nobody speaks for another person, except to make sure of what is sent to them.
      heard
          .reply()
          .filter(words -> program || heard.asksForConfirmation())
          .ifPresent(words -> replies.put(other, words));
    }
    List<Term> accepted = new ArrayList<>();
    letters.forEach((body, to) -> accepted.addAll(post(body, to)));
    replies.forEach(this::reply);
    asking = unsure;
    if (!unsure.isEmpty()) {
      console.say(Tone.ASIDE, "      That is not sent yet. Type yes, or put it another way.");
    } else if (letters.isEmpty()) {
      console.say(Tone.WARNING, "Nothing is sent: this game's press carries no free text.");
    }
    return accepted;
  }

  /** The offer that words make to a power, for a counter-offer. */
  Optional<Term> offer(Power other, String text) {
    return voices.conversation(other).interpreter().read(text, context(other)).stream()
        .filter(reading -> reading.confidence() >= Reading.LIKELY)
        .flatMap(reading -> Mailbox.offer(reading.body()).stream())
        .findFirst();
  }

  private boolean allowsWords() {
    return turn.press().daideLevel().stream()
        .allMatch(level -> level >= Daide.of(turn.board()).levelOf(Body.text("words")).orElse(0));
  }

  private List<Term> post(Body body, List<Power> to) {
    if (!(body instanceof Body.Answer answer)) {
      mail.post(Draft.to(to, body));
      return List.of();
    }
    List<Term> accepted = new ArrayList<>();
    for (Power other : to) {
      Optional<Message> letter =
          mailbox.letters().stream()
              .filter(it -> it.sender().equals(other) && answer.answers(it))
              .reduce((older, newer) -> newer);
      if (letter.isPresent()) {
        mail.reply(letter.get(), answer).ifPresent(accepted::add);
      } else {
        // A yes to what they never offered is the person's own offer.
        Optional<Term> own =
            answer.positive() && answer.to() instanceof Body.Quoted quoted
                ? Mailbox.offer(quoted.body())
                : answer.counter();
        mail.post(Draft.to(other, own.<Body>map(Body::suggest).orElse(answer)));
      }
    }
    return accepted;
  }

  private void reply(Power other, String words) {
    note(other, other, words);
    String speaker = voices.isProgram(other) ? "" : "To ";
    console.say("      " + speaker + other.displayName() + ": " + words);
  }

  private void note(Power other, Power speaker, String words) {
    spoken
        .computeIfAbsent(other, it -> new ArrayList<>())
        .add(
            new Spoken(
                mailbox.remarks(other, mailbox.withOutbox()).size(),
                Remark.of(speaker, turn.phase(), words)));
  }

  private TalkContext context(Power other) {
    List<Remark> remarks = new ArrayList<>(mailbox.remarks(other, mailbox.withOutbox()));
    int posted = remarks.size();
    int inserted = 0;
    for (Spoken words : spoken.getOrDefault(other, List.of())) {
      // What was said of a letter that was taken back has no more meaning.
      if (words.after() <= posted) {
        remarks.add(words.after() + inserted++, words.remark());
      }
    }
    return TalkContext.of(turn.position(), turn.power(), other).withEarlier(remarks);
  }
}

package dev.diplomat.language.internal.prose.read;

import com.google.common.collect.Lists;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.prose.words.Lexer;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the two powers have said so far, as bodies, for finding what an answer answers. */
final class Exchange {
  private static final int MOST_READ = 6;
  private static final int MOST_KEPT = 64;

  /**
   * One body of an earlier remark; words with no formal content stand as text.
   *
   * @param number that of its message, or -1
   * @param fresh whether it is of the present phase
   */
  record Entry(Power speaker, Body body, int number, boolean fresh) {
    /** What it puts on the table or asks about. */
    Optional<Term> term() {
      return Gist.subject(body);
    }

    boolean isWords() {
      return Conversation.words(body).isPresent();
    }

    boolean isOffer() {
      return Gist.isOffer(body);
    }

    boolean wantsAnswer() {
      return isOffer()
          || (body instanceof Body.Question asked && asked.kind() == Body.Question.Kind.WHETHER);
    }

    boolean answers(Entry other) {
      return !speaker.equals(other.speaker)
          && body instanceof Body.Answer answer
          && (answer.to().equals(new Body.Quoted(other.body))
              || (answer.to() instanceof Body.Numbered to && to.number() == other.number));
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Topic topic = new Topic();

  /** Reads the latest of the earlier remarks whose formal content is not known. */
  Exchange(TalkContext context) {
    List<Remark> earlier = context.earlier();
    for (int i = Math.max(0, earlier.size() - MOST_KEPT); i < earlier.size(); i++) {
      Remark remark = earlier.get(i);
      Power speaker = remark.speaker();
      if (!speaker.equals(context.sender()) && !speaker.equals(context.recipient())) {
        continue;
      }
      Power listener = speaker.equals(context.sender()) ? context.recipient() : context.sender();
      Scene scene = new Scene(context.position(), speaker, listener, topic);
      boolean read =
          i >= earlier.size() - MOST_READ && remark.text().length() <= Interpreter.MAX_LENGTH;
      List<Body> bodies = remark.formal().map(Message::body).stream().toList();
      if (read && bodies.isEmpty()) {
        bodies =
            MessageReader.read(remark.text(), scene, this).stream()
                .filter(it -> it.confidence() >= Reading.LIKELY)
                .map(Reading::body)
                .toList();
      } else if (read && i >= earlier.size() - 2) {
        Lexer.words(remark.text(), scene.board())
            .forEach(word -> topic.note(word, speaker, listener));
      }
      topic.endMessage();
      boolean fresh = remark.phase().equals(context.position().phase());
      int number = remark.formal().map(Message::number).orElse(-1);
      for (Body body :
          bodies.isEmpty()
              ? List.<Body>of(Body.text(MessageReader.shortened(remark.text())))
              : bodies) {
        entries.add(new Entry(speaker, body, number, fresh));
      }
    }
  }

  Topic topic() {
    return topic;
  }

  /** What a power has said, the latest first. */
  List<Entry> by(Power speaker) {
    return Lists.reverse(entries).stream().filter(it -> it.speaker().equals(speaker)).toList();
  }

  /** A power's offers and questions of this phase that have had no answer, the latest first. */
  List<Entry> open(Power speaker) {
    List<Entry> open = new ArrayList<>();
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry entry = entries.get(i);
      if (entry.speaker().equals(speaker)
          && entry.fresh()
          && entry.wantsAnswer()
          && entries.subList(i, entries.size()).stream().noneMatch(it -> it.answers(entry))) {
        open.add(entry);
      }
    }
    return open;
  }

  /** Whether an entry is in its speaker's latest run of remarks. */
  boolean isLatest(Entry entry) {
    boolean interrupted = false;
    for (Entry later : entries.subList(entries.lastIndexOf(entry) + 1, entries.size())) {
      boolean own = later.speaker().equals(entry.speaker());
      if (own && interrupted && !later.isWords()) {
        return false;
      }
      interrupted |= !own;
    }
    return true;
  }

  /** The terms that were last agreed between the two, or else last offered by a power. */
  List<Term> deals(Power writer) {
    List<Term> deals = new ArrayList<>();
    for (Entry entry : Lists.reverse(entries)) {
      if (entry.body() instanceof Body.Answer answer && answer.positive()) {
        Optional<Body> answered =
            answer.to() instanceof Body.Quoted quoted
                ? Optional.of(quoted.body())
                : entries.stream().filter(entry::answers).map(Entry::body).findFirst();
        answered.filter(Gist::isOffer).flatMap(Gist::subject).ifPresent(deals::add);
      } else if (entry.speaker().equals(writer) && entry.isOffer()) {
        entry.term().ifPresent(deals::add);
      }
    }
    return deals;
  }
}

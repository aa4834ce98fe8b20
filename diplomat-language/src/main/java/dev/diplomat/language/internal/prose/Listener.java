package dev.diplomat.language.internal.prose;

import com.google.common.collect.Lists;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.prose.read.Formal;
import dev.diplomat.language.internal.prose.read.Gist;
import dev.diplomat.language.internal.prose.read.MessageReader;
import dev.diplomat.language.internal.prose.write.Sentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which readings of one text reach the player, and what is said back at once. */
public final class Listener {
  /** From this confidence on, a reading is acted on without asking. */
  public static final double CONFIDENT = 0.7;

  private static final String CHECK = "Do you mean this: \"";
  private static final String AGREED = "For the record, we've agreed that ";

  private final Interpreter interpreter;
  private final TalkContext context;
  private final StandardVoice voice;
  private final SmallTalk smallTalk;

  /** What is said back must be read as it was meant, so the standard voice says it. */
  public Listener(Interpreter interpreter, Voice chosen, TalkContext context) {
    this.interpreter = interpreter;
    this.context = context;
    this.voice =
        chosen instanceof StandardVoice standard
            ? standard
            : new StandardVoice(Voice.Tone.PLAIN, 0);
    this.smallTalk = new SmallTalk(voice, context);
  }

  /** Whether a reply asks what was meant. */
  public static boolean isCheck(String reply) {
    return reply.contains(CHECK);
  }

  /** What to hand on, and what to reply. */
  public Conversation.Heard hear(String written) {
    Optional<Body> formal = Formal.read(written, context.position());
    Optional<String> words =
        formal.isEmpty() ? Optional.of(written) : Conversation.words(formal.get());
    if (words.isEmpty()) {
      return new Conversation.Heard(formal.stream().toList(), Optional.empty());
    }
    String text = words.get();
    if (text.length() > Interpreter.MAX_LENGTH) {
      return new Conversation.Heard(List.of(), smallTalk.tooLong());
    }
    List<Reading> readings = new ArrayList<>(interpreter.read(text, context));
    Optional<Boolean> verdict = MessageReader.verdict(text, context);
    Optional<String> last = lastWords();
    if (verdict.isPresent() && last.isPresent()) {
      boolean checked = last.get().contains(CHECK);
      if (checked || (!verdict.get() && last.get().contains(AGREED))) {
        readings.replaceAll(Listener::withoutAnswer);
        readings.addAll(0, checked ? confirmed(last.get(), verdict.get()) : withdrawn(last.get()));
        if (checked
            && !verdict.get()
            && readings.stream().noneMatch(it -> it.confidence() >= Reading.LIKELY)) {
          return new Conversation.Heard(List.of(), smallTalk.misread());
        }
      }
    }
    return heard(text, readings);
  }

  private Conversation.Heard heard(String text, List<Reading> all) {
    List<Reading> readings =
        all.stream()
            .filter(it -> it.confidence() >= Reading.LIKELY && !isAcknowledgement(it.body()))
            .toList();
    List<Term> accepted =
        readings.stream()
            .filter(it -> it.confidence() >= CONFIDENT)
            .flatMap(it -> accepted(it.body()).stream())
            .toList();
    List<Body> bodies = new ArrayList<>();
    List<Body> doubtful = new ArrayList<>();
    for (Reading reading : readings) {
      news(reading.body(), accepted)
          .ifPresent((reading.confidence() >= CONFIDENT ? bodies : doubtful)::add);
    }
    List<String> replies = new ArrayList<>();
    smallTalk.identity(text).ifPresent(replies::add);
    if (!accepted.isEmpty()) {
      Sentences sentences = new Sentences(voice.style(text, 0, context.reversed()));
      replies.add(AGREED + sentences.clauses(Terms.allOf(accepted)) + ".");
    }
    doubtful.stream()
        .filter(this::matters)
        .findFirst()
        .ifPresent(it -> replies.add(CHECK + voice.say(it, context) + "\""));
    if (replies.isEmpty() && bodies.stream().allMatch(ReadBack::isOpenQuestion)) {
      boolean asked =
          Stream.concat(bodies.stream(), doubtful.stream()).anyMatch(ReadBack::isOpenQuestion);
      boolean acknowledged = all.stream().anyMatch(it -> it.confidence() >= Reading.LIKELY);
      (asked ? smallTalk.plans() : acknowledged ? Optional.<String>empty() : smallTalk.chat(text))
          .ifPresent(replies::add);
    }
    return new Conversation.Heard(
        bodies,
        Optional.of(String.join(" ", replies)).filter(it -> !it.isEmpty() && smallTalk.mayReply()));
  }

  /** Our latest words with no formal content, unless the writer or an offer of ours came since. */
  private Optional<String> lastWords() {
    for (Remark remark : Lists.reverse(context.earlier())) {
      boolean offer = remark.formal().filter(it -> Gist.isOffer(it.body())).isPresent();
      if (!remark.speaker().equals(context.recipient())
          || !remark.phase().equals(context.position().phase())
          || offer) {
        break;
      } else if (remark.formal().isEmpty()) {
        return Optional.of(remark.text());
      }
    }
    return Optional.empty();
  }

  /** What binds after a check is what the check said, whichever interpreter raised it. */
  private List<Reading> confirmed(String check, boolean yes) {
    String quoted = check.substring(check.indexOf(CHECK) + CHECK.length()).replaceFirst("\"$", "");
    return yes ? StandardInterpreter.INSTANCE.read(quoted, context) : List.of();
  }

  /** A no to what we said was agreed calls that off. */
  private List<Reading> withdrawn(String sayBack) {
    return MessageReader.retraction(sayBack, context).stream().toList();
  }

  private static Reading withoutAnswer(Reading reading) {
    return reading.body() instanceof Body.Answer answer
        ? answer
            .counter()
            .map(it -> new Reading(Body.suggest(it), reading.confidence()))
            .orElse(new Reading(answer, 0))
        : reading;
  }

  /** "Ok" to a piece of news or to small talk answers nothing. */
  private static boolean isAcknowledgement(Body body) {
    return body instanceof Body.Answer answer
        && answer.counter().isEmpty()
        && answer.to() instanceof Body.Quoted quoted
        && !Gist.isOffer(quoted.body())
        && (!(quoted.body() instanceof Body.Question) || ReadBack.isOpenQuestion(quoted.body()));
  }

  private Optional<Term> accepted(Body body) {
    return body instanceof Body.Answer answer && answer.positive()
        ? ReadBack.answered(answer, context).filter(Gist::isOffer).flatMap(Gist::subject)
        : Optional.empty();
  }

  /** A body, less what only says again a deal that the same text accepts. */
  private static Optional<Body> news(Body body, List<Term> accepted) {
    Optional<Term> term = Gist.subject(body);
    if (accepted.isEmpty()
        || term.isEmpty()
        || body instanceof Body.Answer
        || body instanceof Body.Question) {
      return Optional.of(body);
    }
    List<Term> fresh =
        term.get().parts().stream()
            .filter(it -> !Gist.isWithin(it, Terms.allOf(accepted)))
            .toList();
    if (fresh.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        body instanceof Body.Suggestion offer
            ? new Body.Suggestion(Terms.allOf(fresh), offer.strength())
            : new Body.Declaration(Terms.allOf(fresh), ((Body.Declaration) body).strength()));
  }

  /** Whether a doubtful reading is worth a question. Gossip and old offers are not. */
  private boolean matters(Body body) {
    return (body instanceof Body.Suggestion || body instanceof Body.Answer)
        && body.problems(context.position()).isEmpty();
  }
}

package dev.diplomat.language.internal.prose;

import com.google.common.base.Splitter;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.prose.read.Gist;
import dev.diplomat.language.internal.prose.write.Sentences;
import dev.diplomat.language.internal.prose.write.Style;
import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The built-in voice. It reads its own words back, and if they could be taken otherwise it tries
 * fuller ones, and at last the formal English.
 */
public record StandardVoice(Voice.Tone tone, long seed) implements Voice {
  private static final int TRIES = 4;
  private static final int LONGEST_REASON = 300;
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?:;]++(?![0-9])|\\R");

  @Override
  public String say(Body body, TalkContext context) {
    return say(body, "", context);
  }

  @Override
  public String say(Body body, String reason, TalkContext context) {
    Optional<String> words = Conversation.words(body);
    if (words.isPresent()) {
      return words.get();
    }
    for (int attempt = 0; attempt < TRIES; attempt++) {
      Style style = style(body.toString(), attempt, context);
      String text = word(body, reason, style, attempt, context);
      if (ReadBack.means(text, body, context)) {
        return text;
      }
    }
    return body.toString();
  }

  /** The choices for one attempt at one subject. */
  Style style(String subject, int attempt, TalkContext context) {
    long stream = (context + subject).hashCode();
    return new Style(
        tone, SplitMix64.mix(seed, stream * TRIES + attempt), context, attempt >= TRIES / 2);
  }

  private static String word(
      Body body, String reason, Style style, int attempt, TalkContext context) {
    Sentences sentences = new Sentences(style);
    String opening = style.pick("That's because |The reason is that |My thinking: ");
    if (!(body instanceof Body.Answer answer)) {
      // An offer that crosses one of the reader's could be taken for the answer to that.
      String apart = attempt == TRIES - 1 ? "Another thing. " : "";
      String words = apart + sentences.of(body);
      return withReason(words, style.pick("My thinking: |My reason: |Here's why: "), reason);
    }
    Optional<Body> answered = ReadBack.answered(answer, context);
    // A long offer is refused without saying it all again, if it is plain which one is meant.
    boolean brief =
        attempt == 0
            && !answer.positive()
            && answered.flatMap(Gist::subject).filter(it -> it.parts().size() > 2).isPresent();
    String text =
        withReason(sentences.answer(answer, answered.filter(it -> !brief)), opening, reason);
    return text
        + answer.counter().map(it -> " " + sentences.counter(it, answer.positive())).orElse("");
  }

  /** The words, then the reason as one sentence that the interpreter takes for no offer. */
  public static String withReason(String words, String reason) {
    return withReason(words, "My thinking: ", reason);
  }

  private static String withReason(String words, String opening, String reason) {
    String clause =
        Splitter.on(SENTENCE_END)
            .trimResults()
            .omitEmptyStrings()
            .splitToStream(reason)
            .collect(Collectors.joining("; "));
    return clause.isEmpty() || clause.length() > LONGEST_REASON
        ? words
        : words + " " + opening + clause + ".";
  }
}

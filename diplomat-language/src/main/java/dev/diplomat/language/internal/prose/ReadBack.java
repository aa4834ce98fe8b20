package dev.diplomat.language.internal.prose;

import com.google.common.collect.Lists;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.prose.read.Gist;
import java.util.List;
import java.util.Optional;

/** Checks that words mean the body that they were written for. */
final class ReadBack {
  private ReadBack() {}

  /** Whether the standard interpreter finds the body in a text, for sure, and nothing else. */
  static boolean means(String text, Body body, TalkContext context) {
    List<Reading> read =
        StandardInterpreter.INSTANCE.read(text, context).stream()
            .filter(it -> it.confidence() >= Reading.LIKELY)
            .toList();
    if (body instanceof Body.Answer answer
        && answered(answer, context).isEmpty()
        && answer.counter().isEmpty()) {
      // What is answered is not known, so a bare yes or no is all that can be said.
      return true;
    }
    return read.size() == 1
        && read.get(0).confidence() >= Listener.CONFIDENT
        && same(read.get(0).body(), body, context);
  }

  /** What an answer answers, if that is known and can be said back. */
  static Optional<Body> answered(Body.Answer answer, TalkContext context) {
    Optional<Body> answered =
        answer.to() instanceof Body.Quoted quoted
            ? Optional.of(quoted.body())
            : Lists.reverse(context.earlier()).stream()
                .flatMap(remark -> remark.formal().stream())
                .filter(it -> !it.sender().equals(context.sender()) && answer.answers(it))
                .map(Message::body)
                .findFirst();
    return answered.filter(
        it -> Gist.subject(it).filter(term -> !(term instanceof Term.Text)).isPresent());
  }

  private static boolean same(Body read, Body meant, TalkContext context) {
    if (read instanceof Body.Answer one && meant instanceof Body.Answer other) {
      return one.positive() == other.positive()
          && one.strength() == other.strength()
          && one.counter().equals(other.counter())
          && answered(one, context)
              .flatMap(Gist::subject)
              .equals(answered(other, context).flatMap(Gist::subject));
    }
    return read.equals(meant) || (isOpenQuestion(read) && isOpenQuestion(meant));
  }

  static boolean isOpenQuestion(Body body) {
    return body instanceof Body.Question asked && asked.term() instanceof Term.Text;
  }
}

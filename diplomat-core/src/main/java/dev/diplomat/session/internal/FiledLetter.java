package dev.diplomat.session.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Remark;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.stream.Stream;

/**
 * A letter that was received or sent.
 *
 * @param text its words; of a long one, the start
 * @param messages what it said formally
 */
public record FiledLetter(Power sender, List<Power> to, String text, List<Message> messages) {
  private static final int LONGEST_TEXT = 2000;

  /** Cuts the text short. */
  public FiledLetter {
    text = kept(text);
  }

  /** As much of a text as is filed. */
  public static String kept(String text) {
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) : text;
  }

  /** A message of a saved game. */
  public static FiledLetter of(Phase phase, Message message) {
    return new FiledLetter(
        message.sender(),
        List.copyOf(message.recipients()),
        Remark.of(phase, message).text(),
        List.of(message));
  }

  /** What it said, without the headers. */
  public List<Body> bodies() {
    return messages.stream().map(Message::body).toList();
  }

  /** Whether one of two powers wrote it, and the other got it. */
  public boolean isBetween(Power one, Power other) {
    return (sender.equals(one) && to.contains(other)) || (sender.equals(other) && to.contains(one));
  }

  /** The characters that it takes. */
  public int size() {
    return text.length() + messages.stream().mapToInt(it -> it.body().toString().length()).sum();
  }

  /** As an interpreter is told of it: once for each thing that it said. */
  public Stream<Remark> remarks(Phase phase) {
    return messages.isEmpty()
        ? Stream.of(Remark.of(sender, phase, text))
        : messages.stream()
            .map(it -> new Remark(sender, phase, text, Remark.of(phase, it).formal()));
  }
}

package dev.diplomat.language;

import static java.util.Objects.requireNonNull;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.Optional;

/**
 * Something that was said earlier between two powers.
 *
 * @param formal the message that the words stand for, if there is one and it is known
 */
public record Remark(Power speaker, Phase phase, String text, Optional<Message> formal) {
  public Remark {
    requireNonNull(speaker, "speaker");
    requireNonNull(phase, "phase");
    requireNonNull(text, "text");
    requireNonNull(formal, "formal");
  }

  /** Words alone. */
  public static Remark of(Power speaker, Phase phase, String text) {
    return new Remark(speaker, phase, text, Optional.empty());
  }

  /** A message; one that only carries {@linkplain Body#text free text} counts as words alone. */
  public static Remark of(Phase phase, Message message) {
    return Conversation.words(message.body())
        .map(words -> of(message.sender(), phase, words))
        .orElseGet(
            () ->
                new Remark(
                    message.sender(), phase, message.body().toString(), Optional.of(message)));
  }
}

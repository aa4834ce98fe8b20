package dev.diplomat.language.internal.prose;

import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import java.util.List;
import java.util.Optional;

/** Decides which readings of one text reach the player. */
public record Listener(Interpreter interpreter, double confident, TalkContext context) {
  /** What to hand on, and what to reply. */
  public Conversation.Heard hear(String text) {
    List<Body> bodies =
        interpreter.read(text, context).stream()
            .filter(reading -> reading.confidence() >= confident)
            .map(Reading::body)
            .toList();
    return new Conversation.Heard(bodies, Optional.empty());
  }
}

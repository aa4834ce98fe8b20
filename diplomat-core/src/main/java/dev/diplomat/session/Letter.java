package dev.diplomat.session;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Body;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/**
 * What a session wants sent.
 *
 * @param to the recipients, in alphabetical order
 * @param text the words, for people
 * @param formal what they say in the formal language, for programs; empty for small talk and for
 *     questions about what was meant. An answer quotes what it answers.
 */
public record Letter(List<Power> to, String text, Optional<Body> formal) {
  /** The recipients are copied. */
  public Letter {
    to = to.stream().distinct().sorted().toList();
    requireNonNull(text, "text");
    requireNonNull(formal, "formal");
  }

  @Override
  public String toString() {
    return "to " + to + ": " + text;
  }
}

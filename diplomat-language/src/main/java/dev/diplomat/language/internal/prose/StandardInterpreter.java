package dev.diplomat.language.internal.prose;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.English;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.LanguageException;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import java.util.List;
import java.util.Optional;

/** The built-in interpreter. */
public final class StandardInterpreter implements Interpreter {
  public static final Interpreter INSTANCE = new StandardInterpreter();

  private StandardInterpreter() {}

  @Override
  public List<Reading> read(String text, TalkContext context) {
    return formal(text, context).map(body -> new Reading(body, 1)).stream().toList();
  }

  static Optional<Body> formal(String text, TalkContext context) {
    try {
      return Optional.of(
          text.matches("(?s)\\s*[A-Z]{3}\\s*\\(.*")
              ? Daide.of(context.position().board()).read(text)
              : English.of(context.position()).read(text));
    } catch (LanguageException e) {
      return Optional.empty();
    }
  }
}

package dev.diplomat.language.internal.prose;

import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.internal.prose.read.Formal;
import dev.diplomat.language.internal.prose.read.MessageReader;
import java.util.List;

/** The built-in interpreter. */
public final class StandardInterpreter implements Interpreter {
  public static final Interpreter INSTANCE = new StandardInterpreter();

  private StandardInterpreter() {}

  @Override
  public List<Reading> read(String text, TalkContext context) {
    return text.length() > MAX_LENGTH
        ? Formal.read(text, context.position()).map(body -> new Reading(body, 1)).stream().toList()
        : MessageReader.read(text, context);
  }
}

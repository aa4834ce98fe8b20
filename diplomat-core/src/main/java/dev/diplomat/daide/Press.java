package dev.diplomat.daide;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.LanguageException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads and writes press. Bots match an answer to their proposal token by token, and our trees tidy
 * what they read, so an answer quotes the wording that was received.
 */
final class Press {
  /** How many rounds of talk a phase has. DAIDE has none, so each is a batch of mail. */
  static final int ROUNDS = 20;

  /** What one power may write in one phase. */
  static final int MAX_MESSAGES = 200;

  private static final int REMEMBERED = 1000;

  private final Daide reader;
  private final Daide writer;

  /** By the English of a body: equal bodies may list their powers in different orders. */
  private final Map<String, String> wordings = new LinkedHashMap<>();

  Press(Daide reader, Daide writer) {
    this.reader = reader;
    this.writer = writer;
  }

  Body read(Expr press) {
    Body body;
    try {
      body = reader.read(press.toString());
    } catch (LanguageException e) {
      throw press.faultAt(e.offset(), e.problem());
    }
    if (body instanceof Body.Suggestion) {
      String key = body.toString();
      wordings.remove(key);
      wordings.put(key, press.toString());
      if (wordings.size() > REMEMBERED) {
        wordings.remove(wordings.keySet().iterator().next());
      }
    }
    return body;
  }

  /**
   * The press for a body.
   *
   * @throws IllegalArgumentException if the game's level cannot say it
   */
  String write(Body body) {
    String press = writer.write(body);
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Quoted quoted) {
      String wording = wordings.get(quoted.body().toString());
      if (wording != null) {
        return press.replace(writer.write(quoted.body()), wording);
      }
    }
    return press;
  }
}

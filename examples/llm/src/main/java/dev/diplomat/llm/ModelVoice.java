package dev.diplomat.llm;

import dev.diplomat.language.Body;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Reading;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Has a model polish what the built-in voice says. The model sees those words alone, never a
 * player's, and its version is sent only if the built-in interpreter reads it as it reads them.
 */
final class ModelVoice implements Voice {
  private static final int LEEWAY = 120;
  private static final Pattern ABOUT_ITSELF =
      Pattern.compile("(?i)\\b(human|person|people|bot|robot|AI|machine|program|computer)\\b");
  private static final String INSTRUCTIONS =
      """
      The user sends a letter from one player of the board game Diplomacy to another. Reword it \
      in a natural, friendly and brief way. Keep every power, place, time and condition. Add no \
      offer, promise or fact, and say nothing about yourself. Write only the letter.""";

  private final Model model;
  private final Voice builtIn;

  ModelVoice(Model model, Voice builtIn) {
    this.model = model;
    this.builtIn = builtIn;
  }

  @Override
  public String say(Body body, TalkContext context) {
    return say(body, "", context);
  }

  @Override
  public String say(Body body, String reason, TalkContext context) {
    String plain = builtIn.say(body, reason, context);
    // Only a quotation can carry a player's own words.
    if (body.toString().contains("\"") || plain.contains("\"")) {
      return plain;
    }
    return model
        .ask(INSTRUCTIONS, plain)
        .filter(words -> !words.isEmpty() && words.length() <= plain.length() + LEEWAY)
        .filter(words -> !ABOUT_ITSELF.matcher(words).find())
        .filter(words -> meaning(words, context).equals(meaning(plain, context)))
        .orElse(plain);
  }

  private static List<Body> meaning(String words, TalkContext context) {
    return Interpreter.standard().read(words, context).stream()
        .filter(it -> it.confidence() >= Reading.LIKELY)
        .map(Reading::body)
        .toList();
  }
}

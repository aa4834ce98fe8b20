package dev.diplomat.language.internal.prose;

import dev.diplomat.language.Body;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;

/** The built-in voice. */
public record StandardVoice(Voice.Tone tone, long seed) implements Voice {
  @Override
  public String say(Body body, TalkContext context) {
    return body.toString();
  }

  /** The words, then the reason in a form that the interpreter takes for no offer. */
  public static String withReason(String words, String reason) {
    return reason.isBlank() ? words : words + " (Why: " + reason.strip() + ")";
  }
}

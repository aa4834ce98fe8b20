package dev.diplomat.language;

import dev.diplomat.language.internal.prose.StandardVoice;

/**
 * Puts a formal body into the words that a player would use.
 *
 * <pre>{@code
 * Voice voice = Voice.standard(Voice.Tone.WARM, seed);
 * Body offer = Body.suggest(keepOut(List.of(FRANCE, ENGLAND), Province.of("ENG")));
 * String words = voice.say(offer, TalkContext.of(position, FRANCE, ENGLAND));
 * }</pre>
 */
@FunctionalInterface
public interface Voice {
  /** A manner of speaking. It changes the words, never the meaning. */
  enum Tone {
    PLAIN,
    WARM,
    BLUNT,
    CAREFUL;

    /** The tone that suits a personality's three traits, each from 0 to 1. */
    public static Tone of(double loyalty, double risk, double aggression) {
      double marked = 0.65;
      double strongest = Math.max(aggression, Math.max(loyalty, 1 - risk));
      if (strongest < marked) {
        return PLAIN;
      }
      return strongest == aggression ? BLUNT : strongest == loyalty ? WARM : CAREFUL;
    }
  }

  /** The built-in voice, in a plain tone. */
  static Voice standard() {
    return standard(Tone.PLAIN, 0);
  }

  /**
   * The built-in voice. The same seed, body, phase and pair of powers give the same words. It may
   * be shared between threads.
   */
  static Voice standard(Tone tone, long seed) {
    return new StandardVoice(tone, seed);
  }

  /**
   * The body as the context's sender says it to its recipient. An answer says back what it answers,
   * if it quotes that or the context's earlier remarks hold it.
   */
  String say(Body body, TalkContext context);

  /**
   * The body, and the sender's reason for it.
   *
   * @param reason a clause such as "it would leave Munich open"; if blank, none is given
   */
  default String say(Body body, String reason, TalkContext context) {
    return StandardVoice.withReason(say(body, context), reason);
  }
}

package dev.diplomat.language;

import dev.diplomat.language.internal.prose.StandardInterpreter;
import java.util.List;

/**
 * Reads what people really write, and gives formal bodies.
 *
 * <pre>{@code
 * TalkContext context = TalkContext.of(position, ENGLAND, FRANCE);
 * for (Reading reading : Interpreter.standard().read("dmz the channel?", context)) {
 *   System.out.println(reading.confidence() + " " + reading.body());
 * }
 * }</pre>
 *
 * <p>An interpreter only reads. {@link Conversation} decides which readings are safe to act on.
 */
@FunctionalInterface
public interface Interpreter {
  /** The most characters that the standard interpreter reads; longer text gives no reading. */
  int MAX_LENGTH = 4_000;

  /**
   * The built-in interpreter, for any board. It also reads the language's own English and DAIDE
   * press, with confidence 1. It takes linear time, and may be shared between threads.
   */
  static Interpreter standard() {
    return StandardInterpreter.INSTANCE;
  }

  /**
   * What the context's sender proposes, promises, asks, reports or answers, in the order of the
   * text. Small talk, past moves and idle speculation give nothing.
   *
   * <p>An answer quotes the body that it answers. Where that is not known, it quotes the earlier
   * words as a {@link Term.Text}; and an open question, such as "what's the plan?", asks about one.
   */
  List<Reading> read(String text, TalkContext context);
}

package dev.diplomat.daide.internal.wire;

import com.google.common.collect.EvictingQueue;
import dev.diplomat.language.Body;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.daide.PressCodec;
import dev.diplomat.language.internal.text.SyntaxError;
import java.util.Optional;
import java.util.Queue;

/**
 * Reads and writes press. Bots match an answer to their proposal token by token, and our trees tidy
 * what they read, so an answer quotes the wording that was received.
 */
public final class PressTranslator {
  /** How many rounds of talk a phase has. DAIDE has none, so each is a batch of mail. */
  public static final int ROUNDS = 20;

  /** What one power may write in one phase. */
  public static final int MAX_MESSAGES = 200;

  private static final int REMEMBERED = 1000;

  private record Proposal(Body body, Expr wording) {}

  private final PressCodec reader;
  private final PressCodec writer;
  private final Queue<Proposal> proposals = EvictingQueue.create(REMEMBERED);

  /** Reads up to one level, and writes up to another. */
  public PressTranslator(Notation notation, int readLevel, int writeLevel) {
    reader = new PressCodec(notation, readLevel);
    writer = new PressCodec(notation, writeLevel);
  }

  /**
   * Reads press that keeps to the syntax.
   *
   * @throws SyntaxError at the first token that is wrong or above the level
   */
  public Body read(Expr press) {
    Body body;
    try {
      body = reader.read(press);
    } catch (SyntaxError e) {
      throw e;
    } catch (IllegalArgumentException overLimit) {
      throw new SyntaxError(press.start() + 1, String.valueOf(overLimit.getMessage()));
    }
    if (body instanceof Body.Suggestion) {
      proposals.add(new Proposal(body, press));
    }
    return body;
  }

  /**
   * The press for a body.
   *
   * @throws IllegalArgumentException if the game's level cannot say it
   */
  public String write(Body body) {
    String press = writer.write(body);
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Quoted quoted) {
      String verb = answer.positive() ? "YES" : "REJ";
      return wordingOf(quoted.body()).map(it -> verb + " (" + it + ")").orElse(press);
    }
    return press;
  }

  /** Equal proposals may list their powers in different orders, and that tells them apart. */
  private Optional<Expr> wordingOf(Body answered) {
    return proposals.stream()
        .filter(it -> it.body().equals(answered))
        .filter(it -> writer.write(it.body()).equals(writer.write(answered)))
        .reduce((earlier, later) -> later)
        .map(Proposal::wording);
  }
}

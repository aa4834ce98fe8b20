package dev.diplomat.daide.internal.wire;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.EvictingQueue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.daide.PressCodec;
import dev.diplomat.language.internal.text.SyntaxError;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Reads and writes press. Bots match an answer to their proposal token by token, and our trees tidy
 * what they read, so an answer quotes the wording that was received.
 */
public final class PressTranslator {
  /** How many rounds of talk a phase has. DAIDE has none, so each is a batch of mail. */
  public static final int ROUNDS = 20;

  /** What one power may write in one phase. */
  public static final int MAX_MESSAGES = 200;

  /** The words that our trees give a meaning, as a TRY lists them. */
  private static final String UNDERSTOOD =
      "PRP PCE ALY VSS DRW SLO NOT NAR YES REJ BWX CCL FCT XDO DMZ AND ORR SCD INS QRY SUG THK FOR IFF FRM";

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
      body = reader.read(withPlainText(press));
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

  /** The TRY that follows a HUH of ours. */
  public String abilities() {
    return upToLevel(WireText.parse("TRY (" + UNDERSTOOD + ")"));
  }

  /** Press as a server passes it on: a TRY loses the words above the game's level. */
  public String upToLevel(Expr press) {
    return !press.head().equals("TRY")
        ? press.toString()
        : press.group(1).items().stream()
            .map(Expr::text)
            .filter(word -> Keywords.levelOf(word) <= writer.level())
            .collect(joining(" ", "TRY (", ")"));
  }

  /** DAIDE has no message numbers, so an answer to one of some messages quotes it instead. */
  public static Body quoting(Body body, Stream<Message> messages) {
    if (body instanceof Body.Answer answer && answer.to() instanceof Body.Numbered) {
      return messages
          .filter(answer::answers)
          .findFirst()
          .<Body>map(it -> answer.quoting(it.body()))
          .orElse(body);
    }
    return body;
  }

  /** The protocol allows any UTF-8 in free text, and our press only printable ASCII. */
  private static Expr withPlainText(Expr press) {
    if (press.size() != 1 || press.get(0).kind() != Expr.Kind.STRING) {
      return press;
    }
    Expr string = press.get(0);
    String text = WireText.plain(WireText.unquote(string));
    Expr plain = new Expr(Expr.Kind.STRING, text, List.of(), string.start(), string.end());
    return new Expr(Expr.Kind.GROUP, "", List.of(plain), press.start(), press.end());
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

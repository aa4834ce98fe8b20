package dev.diplomat.daide.internal.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.diplomat.language.Body;
import dev.diplomat.language.internal.daide.Expr;
import java.text.Normalizer;

/**
 * A message as text. In its strings each character stands for one byte, so whatever a peer sends
 * can be echoed exactly.
 */
public final class WireText {
  /** The deepest press, in the wrappers that carry it. */
  private static final int MAX_DEPTH = Body.MAX_DEPTH + 4;

  private static final int MAX_SHOWN = 80;

  private WireText() {}

  /** Reads a whole message as one group. */
  public static Expr parse(String message) {
    return Expr.parse(message, MAX_DEPTH);
  }

  public static boolean isBalanced(String message) {
    int depth = 0;
    for (int at = 0; at < message.length() && depth >= 0; at = Expr.endOfToken(message, at)) {
      depth += message.charAt(at) == '(' ? 1 : message.charAt(at) == ')' ? -1 : 0;
    }
    return depth == 0;
  }

  /** A text as a string of a message. */
  public static String quote(String text) {
    return Expr.quote(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  /** The text that a string of a message stands for. */
  public static String unquote(Expr string) {
    if (string.kind() != Expr.Kind.STRING) {
      throw string.unexpected("a string");
    }
    return new String(string.text().getBytes(ISO_8859_1), UTF_8);
  }

  /** The text in the brackets at an index, fit to be shown. */
  public static String string(Expr message, int index) {
    return message.group(index).size() == 0 ? "" : shown(unquote(message.only(index)));
  }

  /** A peer's text as it may be shown: short, and without control characters. */
  public static String shown(String text) {
    String cut = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    return cut.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }

  /** Printable ASCII: accents go, quotes and dashes become plain ones, and the rest a space. */
  public static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .replaceAll("[\\u2018\\u2019]", "'")
        .replaceAll("[\\u201c\\u201d]", "\"")
        .replaceAll("\\p{Pd}", "-")
        .replace("\u2192", "->")
        .replaceAll("[^ -~]", " ");
  }

  /** The message with {@code ERR} before the token at an offset. */
  public static String marked(String message, int offset) {
    int start = 0;
    while (start < message.length() && Expr.endOfToken(message, start) <= offset) {
      start = Expr.endOfToken(message, start);
    }
    return message.substring(0, start) + " ERR " + message.substring(start);
  }
}

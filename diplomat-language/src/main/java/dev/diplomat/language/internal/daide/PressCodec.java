package dev.diplomat.language.internal.daide;

import dev.diplomat.language.Body;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.tree.Limits;
import java.util.OptionalInt;

/** Press to and from trees on one board, up to a level. */
public record PressCodec(Notation notation, int level) {
  /** Splits press into its groups, within the limits of a message. */
  public static Expr parse(String press) {
    Limits.checkInput(press);
    return Expr.parse(press, Body.MAX_DEPTH);
  }

  /**
   * Reads press that keeps to the syntax.
   *
   * @throws SyntaxError at the first token that is wrong or above the level
   */
  public Body read(Expr message) {
    new DaideSyntax(notation.tokens(), level, false).check(message);
    return new DaideReader(notation).body(message);
  }

  /** As {@link #read}, after mending what has only one reading. */
  public Body readLoosely(String press) {
    Limits.checkInput(press);
    Expr message = new LoosePress(notation).whole(parse(LoosePress.withoutPunctuation(press)));
    new DaideSyntax(notation.tokens(), level, true).check(message);
    return new DaideReader(notation).body(message);
  }

  /**
   * Writes press that reads back to an equal body.
   *
   * @throws MissingForm if there is none at this level
   */
  public String write(Body body) {
    String press = new DaideWriter(notation).body(body);
    int needed = verify(body, press);
    if (needed > level) {
      throw new MissingForm("this at level " + level + " (it needs " + needed + ")", body);
    }
    return press;
  }

  /** The lowest level at which a body can be written; empty if there is none. */
  public OptionalInt levelOf(Body body) {
    try {
      return OptionalInt.of(verify(body, new DaideWriter(notation).body(body)));
    } catch (MissingForm e) {
      return OptionalInt.empty();
    }
  }

  /** Reads the press back, so that nothing is ever changed in silence, and gives its level. */
  private int verify(Body body, String press) {
    try {
      Expr message = parse(press);
      int needed = new DaideSyntax(notation.tokens(), Keywords.FREE_TEXT, false).check(message);
      if (!new DaideReader(notation).body(message).equals(body)) {
        throw new MissingForm("a way to say exactly this", body);
      }
      return needed;
    } catch (SyntaxError e) {
      throw new MissingForm("this (" + e.getMessage() + ")", body);
    }
  }
}

package dev.diplomat.language;

import dev.diplomat.language.internal.daide.LoosePress;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.Optional;

/**
 * Reads a text that may be in the language's English, in DAIDE, or in neither.
 *
 * <pre>{@code
 * FormalText formal = FormalText.of(position);
 * formal.tryRead("I suggest a draw");           // a suggestion
 * formal.tryRead("DMZ (RUSSIA TURKEY) (BLA)");  // PRP (DMZ (RUS TUR) (BLA))
 * formal.tryRead("Hey want to be friends");     // empty: free text
 * }</pre>
 *
 * <p>DAIDE is read as research bots and language models write it: PRP and XDO may be left out,
 * brackets may be doubled or left off a list, and any of the board's names may stand for a token.
 * Brackets must match. An instance is immutable, and may be shared between threads.
 */
public final class FormalText {
  private final English english;
  private final Daide daide;

  private FormalText(English english, Board board) {
    this.english = english;
    this.daide = Daide.of(board);
  }

  /** Reads with the names of a board. */
  public static FormalText of(Board board) {
    return new FormalText(English.of(board), board);
  }

  /** Reads with the names of a position's board; see {@link English#of(Position)}. */
  public static FormalText of(Position position) {
    return new FormalText(English.of(position), position.board());
  }

  /**
   * Reads a text as DAIDE if it opens like DAIDE, and otherwise as English.
   *
   * @throws LanguageException where the text leaves that form, or if it passes a limit
   */
  public Body read(String text) {
    return isQuoted(text) || LoosePress.looksLikePress(text)
        ? daide.readLoosely(text)
        : english.read(text);
  }

  /**
   * The body that the whole of a text is, in either form. It is empty for free text, which includes
   * words in single quotes, faulty DAIDE, and text over the limits.
   */
  public Optional<Body> tryRead(String text) {
    try {
      return text.length() > Body.MAX_BYTES || isQuoted(text)
          ? Optional.empty()
          : Optional.of(read(text));
    } catch (LanguageException e) {
      return Optional.empty();
    }
  }

  private static boolean isQuoted(String text) {
    return text.chars().filter(c -> !Texts.isSpace(c)).findFirst().orElse(0) == '\'';
  }
}

package dev.diplomat.language;

import dev.diplomat.language.internal.english.Completions;
import dev.diplomat.language.internal.english.EnglishReader;
import dev.diplomat.language.internal.english.Vocabulary;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.List;

/**
 * Reads the language as people type it, and helps them to. Every tree prints itself in English with
 * {@code toString}.
 *
 * <pre>{@code
 * English english = English.of(Board.standard());
 * Body body = english.read("I suggest that france will not enter the English Channel");
 * List<English.Completion> next = english.complete("I suggest that France will att");
 * }</pre>
 *
 * <p>Case, spacing, line ends and the final stop do not matter, and all the board's names and
 * abbreviations are known. A time that is left out is "now" for a deed, otherwise "from now on".
 * Reading takes linear time and throws nothing but {@link LanguageException}. An instance is
 * immutable, and may be shared between threads.
 */
public final class English {
  private final Vocabulary vocabulary;

  private English(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** English with the names of a board. */
  public static English of(Board board) {
    return new English(new Vocabulary(board, null));
  }

  /**
   * English with the names of a position's board. Where an order does not say whose unit it
   * supports or convoys, the position does; with a board alone it is the ordering power's.
   */
  public static English of(Position position) {
    return new English(new Vocabulary(position.board(), position));
  }

  /** Reads a body. A header and {@code END OF MESSAGE.} may stand round it, and are dropped. */
  public Body read(String text) {
    return LanguageException.reading(text, it -> EnglishReader.body(it, vocabulary));
  }

  /** Reads a whole message, from its header to {@code END OF MESSAGE.} */
  public Message readMessage(String text) {
    return LanguageException.reading(text, it -> EnglishReader.message(it, vocabulary));
  }

  /** Reads a term alone, such as {@code Turkey will attack SER now}. */
  public Term readTerm(String text) {
    return LanguageException.reading(text, it -> EnglishReader.term(it, vocabulary));
  }

  /**
   * The ways in which a half-typed body or message can go on: each finishes the phrase or name that
   * is being typed, or adds the next. Numbers and quoted text are not offered. The list is empty if
   * the text has already gone wrong.
   */
  public List<Completion> complete(String typed) {
    return Completions.of(typed, vocabulary);
  }

  /**
   * One way to go on.
   *
   * @param start the index in the typed text from which the replacement stands
   * @param replacement a whole phrase or name, which begins with what was typed from there
   */
  public record Completion(int start, String replacement) {
    /** The typed text with this completion made. */
    public String applyTo(String typed) {
      return typed.substring(0, start) + replacement;
    }
  }
}

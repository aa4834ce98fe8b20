package dev.diplomat.language.internal.prose.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One word in lower case and without accents, or one mark.
 *
 * @param capitals whether it was written all in capitals
 */
record Piece(String text, boolean capitals) {
  private static final Pattern ACCENT = Pattern.compile("[\\p{M}\\p{Cf}]");
  private static final Pattern PIECE =
      Pattern.compile(
          "(?<word>[0-9]++\\.[0-9]++|[\\p{L}\\p{N}_]++)(?:['’‘`;](?<ending>(?i:s|t|d|m|ll|re|ve))\\b)?"
              + "|(?<thumb>\\x{1F44D}|\\x{1F91D}|\\x{1F44C}|^\\+1)"
              + "|(?<face><br ?/?>|[:;]['-]?[()/\\\\|]|[:;]-?[DPp3]\\b)"
              + "|(?<arrow>[-=]{0,2}>|[-–—→⇒➡])"
              + "|[.!?,;:()/&+\\n\\r]");
  private static final Map<String, String> ENDINGS =
      Map.of("s", "'s", "d", "would", "m", "am", "ll", "will", "re", "are", "ve", "have");

  /** Splits a text, and writes its contractions out. */
  static List<Piece> split(String text) {
    List<Piece> pieces = new ArrayList<>();
    Matcher found = PIECE.matcher(plain(text));
    while (found.find()) {
      if (found.group("word") != null) {
        addWord(found.group("word"), found.group("ending"), pieces);
      } else if (found.group("thumb") != null) {
        pieces.add(new Piece("ok", false));
      } else if (found.group("face") != null) {
        pieces.add(new Piece(".", false));
      } else {
        pieces.add(new Piece(found.group("arrow") != null ? "-" : found.group(), false));
      }
    }
    return pieces;
  }

  /** The words of a name, without its marks. A name such as ILL is not taken for "I'll". */
  static List<String> words(String name) {
    if (name.chars().allMatch(Character::isLetter)) {
      return List.of(plain(name).toLowerCase(Locale.ROOT));
    }
    return split(name).stream().filter(Piece::isWord).map(Piece::text).toList();
  }

  boolean isWord() {
    return Character.isLetterOrDigit(text.codePointAt(0)) || text.startsWith("'");
  }

  private static String plain(String text) {
    return text.chars().allMatch(c -> c < 128)
        ? text
        : ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
  }

  private static void addWord(String written, @Nullable String ending, List<Piece> pieces) {
    String word = written.toLowerCase(Locale.ROOT);
    boolean capitals = !word.equals(written) && written.equals(written.toUpperCase(Locale.ROOT));
    String end = ending == null ? "" : ending.toLowerCase(Locale.ROOT);
    List<String> whole = Phrases.ENGLISH.writtenOut(word + end);
    List<String> words;
    if (end.isEmpty() || !whole.equals(List.of(word + end)) || (word + end).equals("lets")) {
      words = whole;
    } else {
      words = List.of(word, ENDINGS.getOrDefault(end, "not"));
    }
    words.forEach(each -> pieces.add(new Piece(each, capitals)));
  }
}

package dev.diplomat.language.internal.prose.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Phrases by their words, for finding the longest that starts at some point of a text. */
final class PhraseTree {
  /** A phrase, and the index of the piece after it. */
  record Match(Word word, int end) {}

  private final Map<String, PhraseTree> next = new HashMap<>();
  private @Nullable Word word;

  void addIfAbsent(List<String> words, Word meaning) {
    PhraseTree node = this;
    for (String each : words) {
      node = node.next.computeIfAbsent(each, unused -> new PhraseTree());
    }
    if (node.word == null) {
      node.word = meaning;
    }
  }

  /**
   * The longest phrase from a piece on. A hyphen may stand between its words, and so may the stop
   * of a short abbreviation, as in "St. Petersburg".
   */
  @Nullable Match longest(List<Piece> pieces, int start, Predicate<Match> fits) {
    Match best = null;
    PhraseTree node = this;
    int at = start;
    while (at < pieces.size() && (node = node.next.get(pieces.get(at).text())) != null) {
      boolean abbreviation = node.word == null && at == start && pieces.get(at).text().length() < 3;
      at++;
      if (node.word != null && fits.test(new Match(node.word, at))) {
        best = new Match(node.word, at);
      }
      String mark = at < pieces.size() ? pieces.get(at).text() : "";
      if (mark.equals("-") || (abbreviation && mark.equals("."))) {
        at++;
      }
    }
    return best;
  }
}

package dev.diplomat.language.internal.prose.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Forgives one slip in a long word: a letter added, dropped, changed or swapped, but for the first.
 * Two words are that close if dropping at most one letter from each makes them equal.
 */
final class Spelling<T> {
  private static final int SHORTEST = 5;
  private static final int LONGEST = 24;

  private final Map<String, T> byRemainder = new HashMap<>();

  void add(String word, T meaning) {
    if (word.length() >= SHORTEST) {
      byRemainder.put(word, meaning);
      // In a short word a changed letter too often makes another word: "parts", "block".
      for (int i = 1; word.length() > SHORTEST && i < word.length(); i++) {
        byRemainder.putIfAbsent(without(word, i), meaning);
      }
    }
  }

  Optional<T> nearest(String word) {
    if (word.length() < SHORTEST || word.length() > LONGEST) {
      return Optional.empty();
    }
    T found = byRemainder.get(word);
    for (int i = 1; found == null && i < word.length(); i++) {
      found = byRemainder.get(without(word, i));
    }
    for (int i = 1; found == null && i < word.length() - 1; i++) {
      found =
          byRemainder.get(
              word.substring(0, i) + word.charAt(i + 1) + word.charAt(i) + word.substring(i + 2));
    }
    return Optional.ofNullable(found);
  }

  private static String without(String word, int index) {
    return word.substring(0, index) + word.substring(index + 1);
  }
}

package dev.diplomat.rules;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names by which things of one kind go. Case, accents, spaces and punctuation do not count. */
final class Aliases<T extends Comparable<T>> {
  static final int LONGEST_NAME = 100;
  private static final int MOST_NAMES = 100;
  private static final int SHORTEST_ABBREVIATION = 3;
  private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}]");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}\\p{M}'’_]+");

  private record Name<T>(T thing, String text, String key, List<String> words) {}

  private final Map<T, List<Name<T>>> names = new LinkedHashMap<>();
  private final Map<String, List<T>> byKey = new HashMap<>();
  private final Map<Character, List<Name<T>>> byInitial = new HashMap<>();

  static String key(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) > 'z' || !Character.isLetterOrDigit(name.charAt(i))) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        return IGNORED.matcher(plain).replaceAll("").toUpperCase(Locale.ROOT);
      }
    }
    return name.toUpperCase(Locale.ROOT);
  }

  /** Refuses what cannot be a name. */
  static String check(Object thing, String name) {
    if (name.length() > LONGEST_NAME
        || key(name).isEmpty()
        || name.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          Identifiers.quote(name)
              + " cannot name "
              + thing
              + ": a name has a letter or a digit, no control"
              + " character, and at most "
              + LONGEST_NAME
              + " characters");
    }
    return name;
  }

  void add(T thing, String text) {
    String key = key(check(thing, text));
    List<T> bearers = byKey.getOrDefault(key, List.of());
    if (!bearers.contains(thing)) {
      if (names.getOrDefault(thing, List.of()).size() == MOST_NAMES) {
        throw new IllegalArgumentException(thing + " has more than " + MOST_NAMES + " names");
      }
      List<String> words =
          Arrays.stream(GAP.split(text, -1))
              .map(Aliases::key)
              .filter(word -> !word.isEmpty())
              .toList();
      Name<T> name = new Name<>(thing, text, key, words);
      byKey.put(key, Stream.concat(bearers.stream(), Stream.of(thing)).sorted().toList());
      names.computeIfAbsent(thing, unused -> new ArrayList<>()).add(name);
      byInitial.computeIfAbsent(key.charAt(0), unused -> new ArrayList<>()).add(name);
    }
  }

  void addAll(Aliases<T> other) {
    other.names.values().forEach(all -> all.forEach(name -> add(name.thing(), name.text())));
  }

  void remove(T thing) {
    names.remove(thing);
    byKey.replaceAll((key, things) -> things.stream().filter(it -> !it.equals(thing)).toList());
    byInitial.values().forEach(all -> all.removeIf(name -> name.thing().equals(thing)));
  }

  List<String> namesOf(T thing) {
    return names.getOrDefault(thing, List.of()).stream().map(Name::text).toList();
  }

  /** Everything that goes by this name; more than one thing if the name is ambiguous. */
  List<T> find(String name) {
    return byKey.getOrDefault(key(name), List.of());
  }

  /**
   * Everything that these keys could name: in full, or failing that, cut short word by word, as in
   * "N Atl" or "Gulf Lyon".
   */
  List<T> match(List<String> words) {
    String key = String.join("", words);
    List<T> joined = byKey.getOrDefault(key, List.of());
    List<T> whole = words.size() == 1 ? joined : spelt(words);
    if (!whole.isEmpty() || key.length() < SHORTEST_ABBREVIATION) {
      return joined;
    }
    List<T> cutShort = select(key, name -> abbreviates(words, name.words()));
    return cutShort.isEmpty() ? joined : cutShort;
  }

  /** Everything that has a name of exactly these words. */
  List<T> spelt(List<String> words) {
    String key = String.join("", words);
    return byKey.containsKey(key) ? select(key, name -> name.words().equals(words)) : List.of();
  }

  /** A name that a slip of the pen would turn into this key. */
  Optional<String> resembling(String key) {
    int slips = key.length() > 5 ? 2 : 1;
    return byInitial.getOrDefault(key.charAt(0), List.of()).stream()
        .filter(name -> isWithin(slips, key, 0, name.key(), 0))
        .map(Name::text)
        .findFirst();
  }

  private List<T> select(String key, Predicate<Name<T>> test) {
    return byInitial.getOrDefault(key.charAt(0), List.of()).stream()
        .filter(test)
        .map(Name::thing)
        .distinct()
        .sorted()
        .toList();
  }

  private static boolean abbreviates(List<String> written, List<String> name) {
    int matched = 0;
    for (int i = 0; i < name.size() && matched < written.size(); i++) {
      if (name.get(i).startsWith(written.get(matched))) {
        matched++;
      } else if (!name.get(i).equals("OF") && !name.get(i).equals("THE")) {
        return false;
      }
    }
    return matched == written.size();
  }

  private static boolean isWithin(int edits, String one, int i, String other, int j) {
    while (i < one.length() && j < other.length() && one.charAt(i) == other.charAt(j)) {
      i++;
      j++;
    }
    if (i == one.length() || j == other.length()) {
      return one.length() - i + other.length() - j <= edits;
    }
    return edits > 0
        && (isWithin(edits - 1, one, i + 1, other, j + 1)
            || isWithin(edits - 1, one, i + 1, other, j)
            || isWithin(edits - 1, one, i, other, j + 1));
  }
}

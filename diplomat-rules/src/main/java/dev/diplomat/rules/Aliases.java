package dev.diplomat.rules;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The names by which things of one kind go. Case, accents, spaces and punctuation do not count. */
final class Aliases<T extends Comparable<T>> {
  private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}]");

  private final Map<T, List<String>> names = new LinkedHashMap<>();
  private final Map<String, TreeSet<T>> byKey = new LinkedHashMap<>();

  static String key(String name) {
    return IGNORED
        .matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
        .replaceAll("")
        .toUpperCase(Locale.ROOT);
  }

  void add(T thing, String name) {
    String key = key(name);
    if (key.isEmpty()) {
      throw new IllegalArgumentException(
          Identifiers.quote(name) + " cannot name " + thing + ": it has no letter or digit");
    }
    if (byKey.computeIfAbsent(key, unused -> new TreeSet<>()).add(thing)) {
      names.computeIfAbsent(thing, unused -> new ArrayList<>()).add(name);
    }
  }

  void addAll(Aliases<T> other) {
    other.names.forEach((thing, all) -> all.forEach(name -> add(thing, name)));
  }

  /** Everything that goes by this name; more than one thing if the name is ambiguous. */
  List<T> find(String name) {
    TreeSet<T> found = byKey.get(key(name));
    return found == null ? List.of() : List.copyOf(found);
  }

  List<String> namesOf(T thing) {
    return List.copyOf(names.getOrDefault(thing, List.of()));
  }

  void remove(T thing) {
    names.remove(thing);
    byKey.values().forEach(things -> things.remove(thing));
  }
}

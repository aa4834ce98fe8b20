package dev.diplomat.rules.internal.names;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The names by which things of one kind go. Case, accents, spaces and punctuation do not count. */
public final class NameTable<T extends Comparable<T>> {
  public static final int LONGEST_NAME = 100;
  private static final int MOST_NAMES = 100;
  private static final int SHORTEST_ABBREVIATION = 3;
  private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}]");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}\\p{M}'’_]+");

  private record Name<T>(T thing, String text, String key, List<String> words, String initials) {}

  private final ListMultimap<T, Name<T>> names =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();
  private final SetMultimap<String, T> byKey =
      MultimapBuilder.hashKeys().<T>treeSetValues(Comparator.naturalOrder()).build();
  private final ListMultimap<Character, Name<T>> byInitial = ArrayListMultimap.create();

  /** A name as it is compared: its letters and digits, in upper case and without accents. */
  public static String key(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) > 'z' || !Character.isLetterOrDigit(name.charAt(i))) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        return IGNORED.matcher(plain).replaceAll("").toUpperCase(Locale.ROOT);
      }
    }
    return name.toUpperCase(Locale.ROOT);
  }

  /** Refuses what cannot be a name. */
  public static String check(Object thing, String name) {
    checkArgument(
        name.length() <= LONGEST_NAME
            && !key(name).isEmpty()
            && name.chars().noneMatch(Character::isISOControl),
        "%s cannot name %s: a name has a letter or a digit, no control character, and at most %s"
            + " characters",
        Identifiers.quote(name),
        thing,
        LONGEST_NAME);
    return name;
  }

  public void add(T thing, String text) {
    String key = key(check(thing, text));
    if (byKey.containsEntry(key, thing)) {
      return;
    }
    checkArgument(
        names.get(thing).size() < MOST_NAMES, "%s has more than %s names", thing, MOST_NAMES);
    List<String> words =
        GAP.splitAsStream(text).map(NameTable::key).filter(word -> !word.isEmpty()).toList();
    Name<T> name = new Name<>(thing, text, key, words, initials(words));
    byKey.put(key, thing);
    names.put(thing, name);
    byInitial.put(key.charAt(0), name);
  }

  public void addAll(NameTable<T> other) {
    other.names.entries().forEach(entry -> add(entry.getKey(), entry.getValue().text()));
  }

  public void remove(T thing) {
    for (Name<T> name : names.removeAll(thing)) {
      byKey.remove(name.key(), thing);
      byInitial.remove(name.key().charAt(0), name);
    }
  }

  public List<String> namesOf(T thing) {
    return names.get(thing).stream().map(Name::text).toList();
  }

  /** Everything that goes by this name; more than one thing if the name is ambiguous. */
  public List<T> find(String name) {
    return List.copyOf(byKey.get(key(name)));
  }

  /**
   * Everything that these keys could name: in full, or failing that, cut short word by word, as in
   * "N Atl" or "Gulf Lyon".
   */
  public List<T> match(List<String> words) {
    String key = String.join("", words);
    List<T> joined = List.copyOf(byKey.get(key));
    List<T> whole = words.size() == 1 ? joined : spelt(words);
    if (!whole.isEmpty() || key.length() < SHORTEST_ABBREVIATION) {
      return joined;
    }
    List<T> cutShort = select(key, name -> abbreviates(words, name.words()));
    return cutShort.isEmpty() ? joined : cutShort;
  }

  /** Everything that has a name of exactly these words. */
  public List<T> spelt(List<String> words) {
    String key = String.join("", words);
    return byKey.containsKey(key) ? select(key, name -> name.words().equals(words)) : List.of();
  }

  /**
   * Everything that a word could name if it is initials, as "EC" is of the English Channel, or an
   * initial and the next word, like "WMed". That includes each name that merely begins so: "SP" is
   * St Petersburg, but also Spain.
   */
  public List<T> matchInitials(String key) {
    Predicate<Name<T>> hasInitials =
        name ->
            name.words().size() > 1
                && (name.initials().equals(key)
                    || (key.length() > SHORTEST_ABBREVIATION
                        && name.words().get(1).startsWith(key.substring(1))));
    return key.length() < 2 || select(key, hasInitials).isEmpty()
        ? List.of()
        : select(key, hasInitials.or(name -> name.key().startsWith(key)));
  }

  private static String initials(List<String> words) {
    StringBuilder initials = new StringBuilder();
    words.stream().filter(word -> !isLittle(word)).forEach(word -> initials.append(word.charAt(0)));
    return initials.toString();
  }

  private static boolean isLittle(String word) {
    return word.equals("OF") || word.equals("THE");
  }

  /** A name that a slip of the pen would turn into this key. */
  public Optional<String> resembling(String key) {
    int slips = key.length() > 5 ? 2 : 1;
    return byInitial.get(key.charAt(0)).stream()
        .filter(name -> isWithin(slips, key, 0, name.key(), 0))
        .map(Name::text)
        .findFirst();
  }

  private List<T> select(String key, Predicate<Name<T>> test) {
    return byInitial.get(key.charAt(0)).stream()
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
      } else if (!isLittle(name.get(i))) {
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

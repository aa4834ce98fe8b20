package dev.diplomat.language.internal.prose.words;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What players call the powers and provinces of one board: in full, cut short or misspelt. */
final class BoardNames {
  private static final LoadingCache<Board, BoardNames> KNOWN =
      CacheBuilder.newBuilder().weakKeys().maximumSize(16).build(CacheLoader.from(BoardNames::new));
  private static final Set<String> KINDS_OF_WATER = Set.of("sea", "ocean", "bay", "gulf", "bight");
  private static final int SHORTEST_STEM = 3;

  private final PhraseTree tree = new PhraseTree();
  private final Map<String, Word> stems = new HashMap<>();
  private final Spelling<Word> spelling = new Spelling<>();
  private final Map<Character, Power> initials = new HashMap<>();

  static BoardNames of(Board board) {
    return KNOWN.getUnchecked(board);
  }

  private BoardNames(Board board) {
    SetMultimap<List<String>, Province> places = LinkedHashMultimap.create();
    SetMultimap<List<String>, Power> powers = LinkedHashMultimap.create();
    // An id is the likeliest meaning of its letters, so the ids go in first.
    board.provinces().forEach(place -> places.put(Piece.words(place.id()), place));
    for (Province place : board.provinces()) {
      for (String name : board.names(place)) {
        List<String> words = Piece.words(name);
        places.put(words, place);
        places.put(List.of(String.join("", words)), place);
        if (words.size() == 2 && KINDS_OF_WATER.contains(words.get(1))) {
          places.put(words.subList(0, 1), place);
        }
      }
    }
    board.powers().forEach(power -> addPower(board, power, powers));
    for (List<String> words : Sets.union(places.keySet(), powers.keySet())) {
      String text = String.join(" ", words);
      Tag tag = powers.containsKey(words) ? Tag.POWER : Tag.PLACE;
      List<Power> named = powers.get(words).stream().limit(1).toList();
      Word word = Word.name(tag, text, List.copyOf(places.get(words)), named);
      tree.addIfAbsent(words, word);
      if (words.size() == 1) {
        spelling.add(text, word.asGuess());
      }
    }
    addStems(board);
    addNicknames(board);
  }

  PhraseTree tree() {
    return tree;
  }

  /** The name that an unknown word is the start of, or a slip for. */
  Optional<Word> guess(String text) {
    return Optional.ofNullable(stems.get(text)).or(() -> spelling.nearest(text));
  }

  /** The powers with these initials, if each letter is that of just one, and none repeats. */
  Optional<List<Power>> withInitials(String letters) {
    List<Power> powers = new ArrayList<>();
    for (int i = 0; i < letters.length(); i++) {
      Power power = initials.get(letters.charAt(i));
      if (power == null || powers.contains(power)) {
        return Optional.empty();
      }
      powers.add(power);
    }
    return Optional.of(powers);
  }

  private void addPower(Board board, Power power, SetMultimap<List<String>, Power> powers) {
    String id = power.name().toLowerCase(Locale.ROOT);
    powers.put(Piece.words(id), power);
    powers.put(Piece.words(power.displayName()), power);
    for (String name : board.names(power)) {
      powers.put(Piece.words(name), power);
      powers.put(Piece.words(name + "s"), power);
    }
    for (int length = 1; length < Math.min(id.length(), 6); length++) {
      String start = power.name().substring(0, length);
      if (board.powers().stream().filter(it -> it.name().startsWith(start)).count() == 1) {
        if (length == 1) {
          initials.put(id.charAt(0), power);
        } else if (length >= SHORTEST_STEM) {
          powers.put(List.of(id.substring(0, length)), power);
        }
      }
    }
  }

  /** "Burg", "Skag", and "Nor", which may be Norway or a sea. A centre is likelier than a sea. */
  private void addStems(Board board) {
    SetMultimap<String, Province> starts = LinkedHashMultimap.create();
    List<Province> places = new ArrayList<>(board.provinces());
    places.sort(Comparator.comparing(place -> !board.isCenter(place)));
    for (Province place : places) {
      String name = String.join("", Piece.words(board.name(place)));
      for (int length = SHORTEST_STEM; length < name.length(); length++) {
        starts.put(name.substring(0, length), place);
      }
    }
    starts
        .asMap()
        .forEach(
            (stem, all) ->
                stems.put(stem, Word.name(Tag.PLACE, stem, List.copyOf(all), List.of()).asGuess()));
  }

  private void addNicknames(Board board) {
    Phrases.ENGLISH
        .nicknames()
        .forEach(
            (nickname, names) -> {
              List<Power> powers = names.stream().map(Power::of).toList();
              if (board.powers().containsAll(powers)) {
                Tag tag = powers.size() == 1 ? Tag.POWER : Tag.BLOC;
                tree.addIfAbsent(
                    Piece.words(nickname), Word.name(tag, nickname, List.of(), powers));
              }
            });
  }
}

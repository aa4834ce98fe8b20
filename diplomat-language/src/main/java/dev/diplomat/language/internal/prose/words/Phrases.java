package dev.diplomat.language.internal.prose.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.diplomat.language.internal.prose.words.Word.Form;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The English that the interpreter knows, from {@code phrases.txt}, which gives its own format. */
final class Phrases {
  private static final List<Form> FORMS =
      List.of(Form.BASE, Form.THIRD_PERSON, Form.ING, Form.PAST);
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();
  private static final Splitter ITEMS = Splitter.on(',').trimResults().omitEmptyStrings();

  static final Phrases ENGLISH = new Phrases();

  private final PhraseTree tree = new PhraseTree();
  private final Map<String, List<String>> shortForms = new HashMap<>();
  private final Map<String, List<String>> irregular = new HashMap<>();
  private final Map<String, List<String>> nicknames = new HashMap<>();
  private final Spelling<String> spelling = new Spelling<>();

  private Phrases() {
    try (InputStream in = requireNonNull(Phrases.class.getResourceAsStream("phrases.txt"))) {
      new String(in.readAllBytes(), UTF_8)
          .replaceAll("\\R +", " ")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(this::define);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  PhraseTree tree() {
    return tree;
  }

  /** The words that a word is short for; most stand for themselves. */
  List<String> writtenOut(String word) {
    return shortForms.getOrDefault(word, List.of(word));
  }

  /** Names that players give to powers and blocs, with the powers that each means. */
  Map<String, List<String>> nicknames() {
    return nicknames;
  }

  /** The key word that an unknown word is a slip for. */
  Optional<String> corrected(String word) {
    return spelling.nearest(word);
  }

  private void define(String line) {
    String head = line.substring(0, line.indexOf(':'));
    for (String item : ITEMS.split(line.substring(head.length() + 1))) {
      List<String> words = WORDS.splitToList(item);
      List<String> rest = words.subList(1, words.size());
      switch (head) {
        case "short" -> shortForms.put(words.get(0), rest);
        case "irregular" -> irregular.put(words.get(0), rest);
        case "nickname" -> nicknames.put(words.get(0).replace('_', ' '), rest);
        case "misspelt" -> spelling.add(item, item);
        default -> expand(item).forEach(phrase -> add(Tag.valueOf(head), phrase));
      }
    }
  }

  private static List<String> expand(String pattern) {
    int close = pattern.indexOf(')');
    if (close < 0) {
      return List.of(pattern);
    }
    int open = pattern.lastIndexOf('(', close);
    List<String> all = new ArrayList<>();
    for (String choice : Splitter.on('|').split(pattern.substring(open + 1, close))) {
      all.addAll(expand(pattern.substring(0, open) + choice + pattern.substring(close + 1)));
    }
    return all;
  }

  private void add(Tag tag, String phrase) {
    boolean verb = phrase.startsWith("~");
    List<String> words = new ArrayList<>(WORDS.splitToList(phrase.substring(verb ? 1 : 0)));
    List<String> forms = verb ? forms(words.get(0)) : List.of(words.get(0));
    for (int i = 0; i < forms.size(); i++) {
      words.set(0, forms.get(i));
      Form form = FORMS.get(Math.min(i, FORMS.size() - 1));
      tree.addIfAbsent(words, Word.of(tag, form, String.join(" ", words)));
    }
  }

  private List<String> forms(String verb) {
    List<String> forms = new ArrayList<>(List.of(verb));
    String stem = verb.endsWith("e") ? verb.substring(0, verb.length() - 1) : verb;
    String third = verb + (verb.endsWith("sh") || verb.endsWith("ch") ? "es" : "s");
    forms.addAll(irregular.getOrDefault(verb, List.of(third, stem + "ing", stem + "ed")));
    return forms;
  }
}

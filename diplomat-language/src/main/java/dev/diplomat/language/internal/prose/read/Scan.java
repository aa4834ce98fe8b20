package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A cursor over the words of a sentence. Times and hedges can stand anywhere in a clause, so they
 * are taken out of the stream, and found again by where they stood.
 */
final class Scan {
  /** In words. The bound keeps the time linear. */
  private static final int LOOKAHEAD = 16;

  private final Scene scene;
  private final List<Word> words = new ArrayList<>();
  private final NavigableMap<Integer, When> times = new TreeMap<>();
  private final NavigableSet<Integer> hedges = new TreeSet<>();
  private final boolean question;
  private int at;

  Scan(List<Word> sentence, boolean question, Scene scene) {
    this.scene = scene;
    this.question = question;
    for (int i = 0; i < sentence.size(); ) {
      Optional<When.Found> time = When.at(sentence, i, scene);
      int size = words.size();
      int owner = size == 0 || words.get(size - 1).tag().isBoundary() ? size : size - 1;
      if (time.isPresent()) {
        times.put(owner, time.get().when());
      } else if (sentence.get(i).tag() == Tag.HEDGE) {
        hedges.add(owner);
      } else {
        words.add(sentence.get(i));
      }
      i = time.isPresent() ? time.get().end() : i + 1;
    }
  }

  /** Whether the sentence ends in a question mark. */
  boolean isQuestion() {
    return question;
  }

  /** Whether the word just passed comes right after the yes or the no that opens the sentence. */
  boolean followsAnswer() {
    return at <= 4 && !words.isEmpty() && words.get(0).tag().isAnswer();
  }

  boolean hasMore() {
    return at < words.size();
  }

  int index() {
    return at;
  }

  int size() {
    return words.size();
  }

  /** The word so many after the cursor, or before it. */
  Word word(int ahead) {
    int index = at + ahead;
    return index >= 0 && index < words.size() ? words.get(index) : Word.END;
  }

  Tag tag(int ahead) {
    return word(ahead).tag();
  }

  Tag tag() {
    return tag(0);
  }

  /** Whether the word so many after the cursor has one of the tags. */
  boolean is(int ahead, Tag... tags) {
    return Arrays.asList(tags).contains(tag(ahead));
  }

  /** Whether one of the next few words has one of the tags. */
  boolean isAhead(Tag... tags) {
    return IntStream.range(0, LOOKAHEAD).anyMatch(ahead -> is(ahead, tags));
  }

  Word next() {
    Word word = word(0);
    scene.topic().note(word, scene.me(), scene.you());
    at++;
    return word;
  }

  /** Passes the next word if it has one of the tags. */
  boolean accept(Tag... tags) {
    boolean found = is(0, tags);
    if (found) {
      next();
    }
    return found;
  }

  void skip(int count) {
    for (int i = 0; i < count; i++) {
      next();
    }
  }

  /** The last time given from an index up to the cursor. */
  Optional<When> timeSince(int start) {
    return Optional.ofNullable(times.floorEntry(hasMore() ? at - 1 : at))
        .filter(entry -> entry.getKey() >= start)
        .map(Map.Entry::getValue);
  }

  boolean isHedgedSince(int start) {
    return !hedges.subSet(Math.min(start, at), at + (hasMore() ? 0 : 1)).isEmpty();
  }

  /** Whether a clause goes on from a word: an auxiliary or a verb follows it. */
  boolean opensClause(int ahead) {
    Word next = word(ahead + 1);
    return (next.tag().isAuxiliary() && next.tag() != Tag.NOT)
        || (next.tag().isVerb() && !next.afterArticle());
  }
}

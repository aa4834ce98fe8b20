package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.List;

/** Tells a question about plans, such as "what's the move?", from one of courtesy or complaint. */
final class OpenQuestions {
  private OpenQuestions() {}

  /**
   * How sure it is that a sentence asks about plans; 0 if it does not.
   *
   * @param pointed whether it also makes a point, such as a request
   */
  static double confidence(List<Word> sentence, boolean question, boolean pointed) {
    boolean idle = false;
    for (int i = 0; i < sentence.size(); i++) {
      Word word = sentence.get(i);
      Tag before = i == 0 ? Tag.STOP : sentence.get(i - 1).tag();
      Tag next = i + 1 < sentence.size() ? sentence.get(i + 1).tag() : Tag.END;
      boolean opens = before.isBoundary() || before.isAnswer() || before == Tag.GREETING;
      boolean past =
          sentence.subList(i, Math.min(i + 3, sentence.size())).stream()
              .anyMatch(it -> it.tag() == Tag.PAST);
      if (word.tag() == Tag.ASK_PLANS && !idle && (question || word.text().contains(" "))) {
        return 0.85;
      } else if (word.tag() == Tag.PROPOSE
          && word.text().matches(".*(think|feel|thoughts) .*")
          && !pointed
          && next.isWithin(Tag.POWER, Tag.PLACE)) {
        return 0.8;
      } else if ((word.tag() == Tag.WHAT || word.tag() == Tag.HOW) && !past && !idle) {
        if (opens ? question || next.isAuxiliary() : question && next.isAuxiliary()) {
          return 0.8;
        } else if (question && sentence.size() <= 3) {
          return 0.6;
        }
      }
      idle = word.tag() == Tag.IDLE || (idle && !word.tag().isBoundary());
    }
    boolean named = sentence.stream().anyMatch(it -> it.tag().isWithin(Tag.POWER, Tag.PLACE));
    boolean past =
        sentence.stream()
            .anyMatch(
                it -> it.tag() == Tag.PAST || it.tag() == Tag.WHY || it.form() == Word.Form.PAST);
    return question && (named || asksWhatYouDo(sentence)) && !pointed && !past ? 0.55 : 0;
  }

  /** "Are you going for the Lepanto?", "do you have any interest in going south?" */
  private static boolean asksWhatYouDo(List<Word> sentence) {
    for (int i = 1; i < sentence.size(); i++) {
      Tag before = sentence.get(i - 1).tag();
      if (sentence.get(i).tag() == Tag.YOU && (before == Tag.BE || before == Tag.DO)) {
        return sentence.stream()
            .skip(i)
            .map(Word::tag)
            .anyMatch(
                it -> it.isWithin(Tag.MOVE, Tag.ATTACK) || it == Tag.INTEND || it == Tag.BUILD);
      }
    }
    return false;
  }
}

package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Strength;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A yes or a no at the head of a sentence.
 *
 * @param restates whether the rest of the sentence says what is answered, as after "Agreed:"
 * @param toQuestion whether it is marked as the answer to a question
 * @param isPlain whether it is the word "yes" itself, which is seldom mere assent like "yeah"
 */
record Reply(Tag tag, boolean restates, boolean toQuestion, boolean alone, boolean isPlain) {
  private static final Set<Tag> COURTESIES =
      EnumSet.of(
          Tag.COMMA,
          Tag.DASH,
          Tag.GREETING,
          Tag.THANKS,
          Tag.SORRY,
          Tag.THEN,
          Tag.SO,
          Tag.BUT,
          Tag.AND,
          Tag.PLEASE);

  boolean isYes() {
    return tag.compareTo(Tag.PRAISE) <= 0;
  }

  /** Whether it can hardly be anything but an answer, as against "yeah" or "great". */
  boolean isFirm() {
    return tag != Tag.YES && tag != Tag.PRAISE && tag != Tag.NO && tag != Tag.NO_WEAK;
  }

  Strength strength() {
    return switch (tag) {
      case YES_STRONG, NO_STRONG -> Strength.STRONG;
      case YES_WEAK, NO_WEAK -> Strength.WEAK;
      default -> Strength.NORMAL;
    };
  }

  /** Reads the answer that opens a sentence, and leaves the cursor after it. */
  static Optional<Reply> read(Scan in, Scene scene) {
    Tag found = Tag.END;
    boolean toQuestion = false;
    int end = 0;
    for (int ahead = 0; ; ahead++) {
      Tag tag = in.tag(ahead);
      int length = shortAnswer(in, ahead);
      if (length > 0) {
        found = found != Tag.END ? found : in.tag(ahead + length - 1) == Tag.NOT ? Tag.NO : Tag.YES;
        end = ahead + length;
        break;
      } else if (tag.isAnswer() && stands(in, ahead)) {
        found = stronger(found, tag);
        end = ahead + 1;
        if (tag == Tag.REFUSED_THAT) {
          break;
        }
      } else if (tag == Tag.SINCE_YOU_ASK) {
        toQuestion = true;
      } else if (!(COURTESIES.contains(tag) && (tag != Tag.PLEASE || found != Tag.END))
          && !in.word(ahead).powers().equals(List.of(scene.you()))) {
        break;
      }
    }
    boolean asks = in.isQuestion() && end == in.size();
    if (found == Tag.END || asks) {
      return Optional.empty();
    }
    boolean marked = in.tag(end - 1) == Tag.REFUSED_THAT;
    found = marked && in.word(end - 1).text().contains("doubt") ? Tag.NO_WEAK : found;
    boolean plain = in.word(0).text().equals("yes");
    in.skip(end);
    if (found == Tag.YES && in.isHedgedSince(0)) {
      found = Tag.YES_WEAK;
    }
    return Optional.of(
        new Reply(found, in.accept(Tag.COLON) || marked, toQuestion, !in.hasMore(), plain));
  }

  /** An answer that closes a later clause, as in "a DMZ works for me"; or "happy to", alone. */
  static Optional<Reply> within(List<Word> sentence, boolean question) {
    for (int i = 0; i < sentence.size() && !question; i++) {
      Word word = sentence.get(i);
      Tag before = i == 0 ? Tag.STOP : sentence.get(i - 1).tag();
      boolean closes = i + 1 == sentence.size() || sentence.get(i + 1).tag().isBoundary();
      boolean phrase = word.text().contains(" ") && closes;
      boolean answer =
          word.tag() == Tag.AGREED || word.tag() == Tag.REFUSED || word.tag() == Tag.YES_WEAK;
      if (before == Tag.IF || before == Tag.IDLE || before == Tag.PAST || before == Tag.NOT) {
        break;
      } else if (phrase && answer) {
        return Optional.of(new Reply(word.tag(), false, false, false, false));
      } else if (phrase
          && sentence.size() == 1
          && (word.tag() == Tag.GLAD || word.tag() == Tag.ASSURE)) {
        return Optional.of(new Reply(Tag.AGREED, false, false, true, false));
      }
    }
    return Optional.empty();
  }

  /** The length of "I will", "I won't" or "can't", if the sentence ends with it. */
  private static int shortAnswer(Scan in, int ahead) {
    int verb = in.tag(ahead) == Tag.I ? ahead + 1 : ahead;
    boolean denied = in.tag(verb + 1) == Tag.NOT;
    int end = denied ? verb + 2 : verb + 1;
    boolean fits =
        (denied && in.is(verb, Tag.CAN, Tag.WANT))
            || (verb > ahead && in.is(verb, Tag.WILL, Tag.CAN, Tag.BE, Tag.DO));
    return fits && in.is(end, Tag.END, Tag.COMMA) ? end - ahead : 0;
  }

  /**
   * Whether the word is an answer here: "no" is none in "no fleets", nor "great" in "great turn".
   */
  private static boolean stands(Scan in, int ahead) {
    Tag tag = in.tag(ahead);
    Tag next = in.tag(ahead + 1);
    boolean closed = next.isBoundary() || next.isAnswer() || next.isWithin(Tag.GREETING, Tag.SORRY);
    boolean clause = next.isWithin(Tag.I, Tag.THEY) || next == Tag.LETS || next == Tag.THINK;
    return switch (tag) {
      case YES, REFUSED_THAT -> true;
      case NO ->
          closed
              || clause
              || next == Tag.NOT
              || next == Tag.TO
              || next == Tag.DMZ
              || next == Tag.BOUNCE
              || next == Tag.ALLY;
      case AGREED, REFUSED ->
          closed
              || clause
              || (in.word(ahead).text().contains(" ")
                  && !next.isVerb()
                  && next != Tag.TO
                  && next != Tag.PLACE)
              || next == Tag.IN
              || next == Tag.POWER;
      case PRAISE -> closed || (clause && next != Tag.YOU);
      default -> closed || clause;
    };
  }

  /** Of two answers in a row, the one that says more: "yeah, no" is a no. */
  private static Tag stronger(Tag first, Tag second) {
    boolean refusal = second.compareTo(Tag.PRAISE) > 0;
    if (first == Tag.END || first == Tag.PRAISE || (first == Tag.YES && second != Tag.PRAISE)) {
      return second;
    }
    return first == Tag.NO && refusal ? second : first;
  }
}

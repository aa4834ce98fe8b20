package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What "it", "there" and "he" stand for: the last place and the last third power named. */
final class Topic {
  @Nullable Word place;
  List<Power> powers = List.of();

  /** Whether the place comes from an earlier message, and so is less sure. */
  boolean placeIsOld;

  boolean powerIsOld;

  void note(Word word, Power one, Power other) {
    if (word.tag() == Tag.PLACE) {
      place = word;
      placeIsOld = false;
    } else if (word.tag() == Tag.POWER) {
      Power named = word.powers().get(0);
      if (!named.equals(one) && !named.equals(other)) {
        powers = List.of(named);
        powerIsOld = false;
      }
    }
  }

  void endMessage() {
    placeIsOld = true;
    powerIsOld = true;
  }
}

package dev.diplomat.language.internal.prose.words;

import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;

/**
 * A word, a phrase, a name or a mark.
 *
 * @param text in lower case, with contractions written out
 * @param places what the name could mean, the likeliest first
 * @param powers the power named, or the members of a bloc such as "E/F"
 * @param afterArticle whether "a" or "the" stood before it, which makes a verb a noun
 * @param guessed whether it was misspelt
 */
public record Word(
    Tag tag,
    Form form,
    String text,
    List<Province> places,
    List<Power> powers,
    Optional<Coast> coast,
    boolean afterArticle,
    boolean guessed) {

  /** The form of a verb. */
  public enum Form {
    BASE,
    THIRD_PERSON,
    ING,
    PAST
  }

  /** What stands after the last word. */
  public static final Word END = of(Tag.END, Form.BASE, "");

  static Word of(Tag tag, Form form, String text) {
    return new Word(tag, form, text, List.of(), List.of(), Optional.empty(), false, false);
  }

  static Word name(Tag tag, String text, List<Province> places, List<Power> powers) {
    return new Word(tag, Form.BASE, text, places, powers, Optional.empty(), false, false);
  }

  /** This word with another job. */
  public Word as(Tag other) {
    return new Word(other, form, text, places, powers, coast, afterArticle, guessed);
  }

  Word on(Coast named) {
    return new Word(tag, form, text, places, powers, Optional.of(named), afterArticle, guessed);
  }

  Word withArticle() {
    return new Word(tag, form, text, places, powers, coast, true, guessed);
  }

  Word asGuess() {
    return new Word(tag, form, text, places, powers, coast, afterArticle, true);
  }
}

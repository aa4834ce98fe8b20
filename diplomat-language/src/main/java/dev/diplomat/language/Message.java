package dev.diplomat.language;

import dev.diplomat.language.internal.english.EnglishReader;
import dev.diplomat.language.internal.english.EnglishWriter;
import dev.diplomat.language.internal.english.Vocabulary;
import dev.diplomat.language.internal.tree.Limits;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Power;
import java.util.Set;

/**
 * A body under the header that the postmaster stamps on it.
 *
 * <p>{@code toString} gives the paper's form, from {@code <MESSAGE 1 FROM Russia TO Turkey> :} to
 * {@code END OF MESSAGE.}
 *
 * @param number what answers refer to; not negative
 * @param recipients one or more powers
 */
public record Message(int number, Power sender, Set<Power> recipients, Body body) {
  /**
   * Stamps a body.
   *
   * @throws IllegalArgumentException if the message would print longer than {@link Body#MAX_BYTES}
   */
  public Message {
    Limits.checkNumber(number);
    Trees.requireAll(sender, body);
    recipients = Trees.set(recipients, 1, "recipient");
    Limits.checkSize(EnglishWriter.message(number, sender, recipients, body));
  }

  /** Stamps a body for one recipient. */
  public Message(int number, Power sender, Power recipient, Body body) {
    this(number, sender, Set.of(recipient), body);
  }

  /**
   * Reads what {@code toString} wrote, on any board. For what people type use {@link English}.
   *
   * @throws LanguageException if the text is no message, or passes a limit
   */
  public static Message parse(String text) {
    return LanguageException.reading(text, it -> EnglishReader.message(it, Vocabulary.ANY_BOARD));
  }

  @Override
  public String toString() {
    return EnglishWriter.message(number, sender, recipients, body);
  }
}

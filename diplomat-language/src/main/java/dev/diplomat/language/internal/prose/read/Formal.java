package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.FormalText;
import dev.diplomat.language.internal.daide.LoosePress;
import dev.diplomat.rules.Position;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the formal language and DAIDE press among free text. */
public final class Formal {
  /** Setting the formal readers up takes longer than reading free text, so few texts go there. */
  private static final Pattern OPENING =
      Pattern.compile(
          "\\W*+(in\\s++answer|i\\s++(would\\s++like\\s++to|suggest|propose|tentatively|insist|declare|think|assure|cancel))",
          Pattern.CASE_INSENSITIVE);

  private Formal() {}

  /** The body that the whole of a text is, in either form. */
  public static Optional<Body> read(String text, Position position) {
    return OPENING.matcher(text).lookingAt() || LoosePress.looksLikePress(text)
        ? FormalText.of(position).tryRead(text)
        : Optional.empty();
  }
}

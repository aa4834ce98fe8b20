package dev.diplomat.language.internal.prose.read;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.diplomat.language.Body;
import dev.diplomat.language.FormalText;
import dev.diplomat.language.internal.daide.LoosePress;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the formal language and DAIDE press among free text. */
public final class Formal {
  /** Setting a formal reader up takes longer than reading free text, so a board's is kept. */
  private static final LoadingCache<Board, FormalText> READERS =
      CacheBuilder.newBuilder()
          .weakKeys()
          .maximumSize(8)
          .build(CacheLoader.from((Board board) -> FormalText.of(board)));

  private static final Pattern OPENING =
      Pattern.compile(
          "\\W*+(in\\s++answer|i\\s++(would\\s++like\\s++to|suggest|propose|tentatively|insist|declare|think|assure|cancel))",
          Pattern.CASE_INSENSITIVE);

  private Formal() {}

  /** The body that the whole of a text is, in either form. */
  public static Optional<Body> read(String text, Position position) {
    if (!OPENING.matcher(text).lookingAt() && !LoosePress.looksLikePress(text)) {
      return Optional.empty();
    }
    // Only an order needs the position, to tell whose unit is supported.
    return READERS
        .getUnchecked(position.board())
        .tryRead(text)
        .flatMap(
            body ->
                body.toString().contains(" order ")
                    ? FormalText.of(position).tryRead(text)
                    : Optional.of(body));
  }
}

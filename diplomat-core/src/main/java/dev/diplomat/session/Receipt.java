package dev.diplomat.session;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Body;
import java.util.List;

/**
 * What came of a piece of {@link Mail}.
 *
 * @param read what it was understood to say
 * @param letters what to send
 */
public record Receipt(Status status, List<Body> read, List<Letter> letters) {
  /** What was done with the mail. */
  public enum Status {
    /** It was read, and any answer is among the letters. */
    READ,
    /** It came in a retreat or adjustment phase, and is answered in the next movement phase. */
    HELD,
    /** It had come before, and changed nothing. */
    REPEATED,
    /** Its sender has passed the limit of mail for this phase, so it was not read. */
    OVER_LIMIT
  }

  /** The lists are copied. */
  public Receipt {
    requireNonNull(status, "status");
    read = List.copyOf(read);
    letters = List.copyOf(letters);
  }
}

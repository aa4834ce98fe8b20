package dev.diplomat.language;

/** A body that DAIDE cannot say, or cannot at the game's level. The message names the part. */
public final class NoDaideFormException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  NoDaideFormException(String reason) {
    super("no DAIDE form: " + reason);
  }
}

package dev.diplomat.daide;

/** A message that breaks the syntax, with the place in its text where {@code ERR} belongs. */
final class Malformed extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int offset;

  Malformed(int offset, String problem) {
    super(problem);
    this.offset = offset;
  }

  /** The message with {@code ERR} before the token at fault. */
  String marked(String message) {
    int start = 0;
    while (start < message.length() && Expr.endOfToken(message, start) <= offset) {
      start = Expr.endOfToken(message, start);
    }
    return message.substring(0, start) + " ERR " + message.substring(start);
  }
}

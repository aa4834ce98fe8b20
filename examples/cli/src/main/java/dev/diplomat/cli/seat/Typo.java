package dev.diplomat.cli.seat;

/** Something typed that cannot be read. The message shows the text, with a caret at the fault. */
final class Typo extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;
  private static final int BEFORE = 50;
  private static final int AFTER = 20;

  Typo(String text, int offset, String problem, Exception cause) {
    super(point(text, Math.max(0, Math.min(offset, text.length()))) + problem, cause);
  }

  private static String point(String text, int offset) {
    int from = Math.max(0, offset - BEFORE);
    String excerpt = text.substring(from, Math.min(text.length(), offset + AFTER));
    return "  " + excerpt + "\n  " + " ".repeat(offset - from) + "^\n  ";
  }
}

package dev.diplomat.language.internal.text;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Small operations on text that a player wrote, or that an error shows. */
public final class Texts {
  private Texts() {}

  /** Any kind of space, or a byte order mark. */
  public static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF;
  }

  /** Items between commas, with other words before the last. */
  public static String list(List<String> items, String lastJoin) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + lastJoin + items.get(last);
  }

  /** The constant's name as a word. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Writes text between marks, on one line and with nothing that a terminal would act on. */
  public static String enclose(char open, String text, char close) {
    StringBuilder out = new StringBuilder().append(open);
    text.codePoints()
        .forEach(
            c -> {
              if (c == close || c == '\\') {
                out.append('\\').append((char) c);
              } else if (c == '\n' || c == '\r' || c == '\t') {
                out.append(c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
              } else if (isHidden(c)) {
                for (char half : Character.toChars(c)) {
                  out.append("\\u").append(HexFormat.of().toHexDigits(half));
                }
              } else {
                out.appendCodePoint(c);
              }
            });
    return out.append(close).toString();
  }

  private static boolean isHidden(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }

  /** A short, harmless quotation of a player's text for an error message. */
  public static String excerpt(String text) {
    return enclose('"', text.length() > 40 ? text.substring(0, 40) + "..." : text, '"');
  }
}
